import { Module } from '@nestjs/common';
import { CatalogueModule } from '../catalogue/catalogue.module.js';
import { CoreSet } from './core-set.js';
import { DeckTexts } from './deck-texts.js';
import { DecksController } from './decks.controller.js';
import { DecksResolver } from './decks.resolver.js';
import { Decks } from './decks.service.js';

@Module({
  imports: [CatalogueModule],
  controllers: [DecksController],
  providers: [CoreSet, Decks, DecksResolver, DeckTexts],
  exports: [Decks],
})
export class DecksModule {}
