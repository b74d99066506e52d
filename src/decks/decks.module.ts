import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { CatalogueModule } from '../catalogue/catalogue.module.js';
import { FirstStart } from './bundled/first-start.js';
import { DeckTextService } from './deck-text.service.js';
import { DecksController } from './decks.controller.js';
import { DecksOperations } from './decks.operations.js';
import { DecksService } from './decks.service.js';

@Module({
  imports: [AccountsModule, CatalogueModule],
  controllers: [DecksOperations, DecksController],
  providers: [DecksOperations, FirstStart, DecksService, DeckTextService],
  exports: [DecksService],
})
export class DecksModule {}
