import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { CatalogueModule } from '../catalogue/catalogue.module.js';
import { FirstStart } from './bundled/first-start.js';
import { SetOffer } from './bundled/set-offer.js';
import { SetOfferOperations } from './bundled/set-offer.operations.js';
import { CardPools } from './card-pool.js';
import { DeckTextService } from './deck-text.service.js';
import { DecksController } from './decks.controller.js';
import { DecksOperations } from './decks.operations.js';
import { DecksService } from './decks.service.js';
import { DraftDecksOperations } from './draft-decks.operations.js';

const operations = [DecksOperations, DraftDecksOperations, SetOfferOperations];

@Module({
  imports: [AccountsModule, CatalogueModule],
  controllers: [...operations, DecksController],
  providers: [...operations, CardPools, FirstStart, DecksService, DeckTextService, SetOffer],
  exports: [CardPools, DecksService],
})
export class DecksModule {}
