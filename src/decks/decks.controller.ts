import { Get, Post, type StreamableFile } from '@nestjs/common';
import { isUtf8 } from 'node:buffer';
import { Access } from '../accounts/auth/access.js';
import { CurrentCaller, type Caller } from '../accounts/auth/caller.js';
import { AnswersFile, SentFile, TakesFile, textFile } from '../catalogue/file-routes.js';
import { ReleaseStore } from '../catalogue/releases/release-store.js';
import { Answers, PathParam, RestController } from '../platform/api/rest/decorators.js';
import { validated } from '../platform/api/validation.js';
import { ApiError } from '../platform/errors.js';
import { DeckTextService } from './deck-text.service.js';
import { DeckListText, DeckReading } from './deck.shapes.js';

@RestController('Decks')
export class DecksController {
  constructor(
    private readonly texts: DeckTextService,
    private readonly releases: ReleaseStore,
  ) {}

  @Access('viewer')
  @Get('decks/:id/list')
  @AnswersFile('text/plain', "Export one of the caller's decks, or a starter deck, as a deck list")
  async exportDeck(@CurrentCaller() caller: Caller | null, @PathParam('id') id: string): Promise<StreamableFile> {
    return textFile('text/plain', await this.texts.write(caller?.id, id, await this.releases.current()));
  }

  @Post('decks/read')
  @TakesFile({
    types: ['text/plain'],
    bytes: 256 * 1024,
    tooLarge: 'A deck list may be at most 256 KB. Send one deck at a time.',
    access: 'anyone',
  })
  @Answers(DeckReading, 'Read a pasted deck list without saving it')
  async readDeckList(@SentFile() { bytes }: SentFile): Promise<DeckReading> {
    if (!isUtf8(bytes)) throw new ApiError('BAD_USER_INPUT', 'The list is not UTF-8 text. Save it as UTF-8.');
    return this.texts.read(validated(DeckListText, bytes.toString()), await this.releases.current());
  }
}
