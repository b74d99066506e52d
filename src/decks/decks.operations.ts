import { z } from 'zod';
import type { Host } from '../accounts/account.shapes.js';
import type { Caller } from '../accounts/auth/caller.js';
import { AccountField, Mutation, Operations, Query } from '../accounts/operation.js';
import { ReleaseStore } from '../catalogue/releases/release-store.js';
import { PageArgs, type Page } from '../platform/api/paging.js';
import { Done, Id } from '../platform/api/shapes.js';
import { CardPools } from './card-pool.js';
import { DeckTextService } from './deck-text.service.js';
import {
  CheckDeckInput,
  Deck,
  DeckCheck,
  DeckConnection,
  DeckListText,
  DeckReading,
  SaveDeckInput,
} from './deck.shapes.js';
import { DecksService, MAX_DECKS } from './decks.service.js';

@Operations('Decks')
export class DecksOperations {
  constructor(
    private readonly service: DecksService,
    private readonly texts: DeckTextService,
    private readonly releases: ReleaseStore,
    private readonly pools: CardPools,
  ) {}

  @AccountField({
    access: 'read',
    route: 'GET decks',
    args: PageArgs,
    output: DeckConnection,
    description: "The account's decks.",
  })
  async decks(args: PageArgs, host: Host): Promise<Page<Deck>> {
    return this.service.page(host.id, args, await this.pools.published());
  }

  @Query({
    access: 'anyone',
    route: 'GET starter-decks',
    output: z.array(Deck),
    description: 'The decks that anyone may play.',
  })
  async starterDecks(): Promise<Deck[]> {
    return this.service.starters(await this.pools.published());
  }

  @Query({
    access: 'viewer',
    route: 'GET decks/:id',
    args: { id: Id },
    output: Deck.nullable(),
    description: "One of the caller's decks, or a starter deck.",
  })
  async deck({ id }: { id: string }, caller: Caller | null): Promise<Deck | null> {
    return this.service.read(caller?.id, id, await this.pools.published());
  }

  @Query({
    access: 'viewer',
    route: null,
    args: { id: Id },
    output: DeckListText,
    description: "One of the caller's decks, or a starter deck, as text that `readDeckList` reads.",
  })
  async exportDeck({ id }: { id: string }, caller: Caller | null): Promise<string> {
    return this.texts.write(caller?.id, id, await this.releases.current());
  }

  @Query({
    access: 'anyone',
    route: null,
    args: { text: DeckListText },
    output: DeckReading,
    description: 'Reads a pasted deck list without saving it.',
  })
  async readDeckList({ text }: { text: string }): Promise<DeckReading> {
    return this.texts.read(text, await this.releases.current());
  }

  @Query({
    access: 'anyone',
    route: 'POST decks/check',
    input: CheckDeckInput,
    output: DeckCheck,
    description: 'Says what keeps a deck from being played, without saving it.',
  })
  async checkDeck(input: CheckDeckInput): Promise<DeckCheck> {
    return this.texts.check(input, await this.releases.current());
  }

  @Mutation({
    access: 'decks',
    route: 'POST decks',
    input: SaveDeckInput,
    output: Deck,
    description: `An unfinished deck can be saved; only a legal one can be played. A Host keeps up to ${MAX_DECKS}.`,
    rest: {
      status: 201,
      summary: 'Save a new deck, finished or not',
      body: 'DeckInput',
      secondRoute: { route: 'PUT decks/:id', operationId: 'replaceDeck', summary: 'Replace a saved deck' },
    },
  })
  async saveDeck(input: SaveDeckInput, caller: Caller): Promise<Deck> {
    return this.service.save(caller.id, input, await this.pools.published());
  }

  @Mutation({
    access: 'decks',
    route: 'DELETE decks/:id',
    args: { id: Id },
    output: Done,
    description: 'Deletes a deck. Challenges and matches keep their own copy of its list.',
  })
  deleteDeck({ id }: { id: string }, caller: Caller): Promise<true> {
    return this.service.delete(caller.id, id);
  }
}
