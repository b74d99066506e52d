import { Delete, Get, Post, Put, type StreamableFile } from '@nestjs/common';
import { isUtf8 } from 'node:buffer';
import { z } from 'zod';
import { Access } from '../accounts/access.js';
import { Who, type Caller } from '../accounts/caller.js';
import { AnswersFile, SentFile, TakesFile, textFile } from '../catalogue/files.js';
import { PageArgs, type Page } from '../platform/api/paging.js';
import { Answers, AnswersNothing, JsonBody, PathParam, QueryParams, RestController } from '../platform/api/rest/decorators.js';
import { validated } from '../platform/api/validation.js';
import { ApiError } from '../platform/errors.js';
import { DeckTexts } from './deck-texts.js';
import {
  CheckDeckInput,
  Deck,
  DeckCheck,
  DeckConnection,
  DeckInput,
  DeckListText,
  DeckReading,
} from './deck.shapes.js';
import { Decks } from './decks.service.js';

@RestController('Decks')
export class DecksController {
  constructor(
    private readonly service: Decks,
    private readonly texts: DeckTexts,
  ) {}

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

  @Access('viewer')
  @Get('decks/:id/list')
  @AnswersFile('text/plain', "Export one of the caller's decks, or a starter deck, as a deck list")
  async exportDeck(@Who() caller: Caller | null, @PathParam('id') id: string): Promise<StreamableFile> {
    return textFile('text/plain', await this.texts.write(caller?.id, id));
  }

  @Access('anyone')
  @Post('decks/read')
  @TakesFile({
    types: ['text/plain'],
    bytes: 256 * 1024,
    tooLarge: 'A deck list may be at most 256 KB. Send one deck at a time.',
    permission: 'anyone',
  })
  @Answers(DeckReading, 'Read a pasted deck list without saving it')
  readDeckList(@SentFile() { bytes }: SentFile): Promise<DeckReading> {
    if (!isUtf8(bytes)) throw new ApiError('BAD_USER_INPUT', 'The list is not UTF-8 text. Save it as UTF-8.');
    return this.texts.read(validated(DeckListText, bytes.toString()));
  }

  @Access('anyone')
  @Post('decks/check')
  @Answers(DeckCheck, 'Check a deck without saving it')
  checkDeck(@JsonBody(CheckDeckInput) input: CheckDeckInput): Promise<DeckCheck> {
    return this.texts.check(input);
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
