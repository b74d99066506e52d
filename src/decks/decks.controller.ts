import { Delete, Get, Post, Put } from '@nestjs/common';
import { z } from 'zod';
import { Access } from '../accounts/access.js';
import { Who, type Caller } from '../accounts/caller.js';
import { PageArgs, type Page } from '../platform/api/paging.js';
import { Answers, AnswersNothing, JsonBody, PathParam, QueryParams, RestController } from '../platform/api/rest.js';
import { Deck, DeckConnection, DeckInput } from './deck.shapes.js';
import { Decks } from './decks.service.js';

@RestController('Decks')
export class DecksController {
  constructor(private readonly service: Decks) {}

  @Access('read')
  @Get('decks')
  @Answers(DeckConnection, "List the caller's decks")
  decks(@Who() caller: Caller, @QueryParams(PageArgs) args: PageArgs): Promise<Page<Deck>> {
    return this.service.page(caller.id, args);
  }

  @Access('anyone')
  @Get('starter-decks')
  @Answers(z.array(Deck), 'List the decks that anyone may play')
  starterDecks(): Promise<Deck[]> {
    return this.service.starters();
  }

  @Access('viewer')
  @Get('decks/:id')
  @Answers(Deck, "Read one of the caller's decks, or a starter deck")
  deck(@Who() caller: Caller | null, @PathParam('id') id: string): Promise<Deck | null> {
    return this.service.read(caller?.id, id);
  }

  @Access('decks')
  @Post('decks')
  @Answers(Deck, 'Save a new deck, finished or not', 201)
  saveDeck(@Who() caller: Caller, @JsonBody(DeckInput) input: DeckInput): Promise<Deck> {
    return this.service.save(caller.id, input);
  }

  @Access('decks')
  @Put('decks/:id')
  @Answers(Deck, 'Replace a saved deck')
  replaceDeck(
    @Who() caller: Caller,
    @PathParam('id') id: string,
    @JsonBody(DeckInput) input: DeckInput,
  ): Promise<Deck> {
    return this.service.save(caller.id, { ...input, id });
  }

  @Access('decks')
  @Delete('decks/:id')
  @AnswersNothing('Delete a deck')
  async deleteDeck(@Who() caller: Caller, @PathParam('id') id: string): Promise<void> {
    await this.service.delete(caller.id, id);
  }
}
