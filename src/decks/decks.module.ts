import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { CatalogueModule } from '../catalogue/catalogue.module.js';
import { CoreSet } from './core-set.js';
import { DeckTexts } from './deck-texts.js';
import { DecksController } from './decks.controller.js';
import { DecksOperations } from './decks.operations.js';
import { Decks } from './decks.service.js';

@Module({
  imports: [AccountsModule, CatalogueModule],
  controllers: [DecksOperations, DecksController],
  providers: [DecksOperations, CoreSet, Decks, DeckTexts],
  exports: [Decks],
})
export class DecksModule {}
