import { requirePermission } from '../accounts/auth/access.js';
import type { Caller } from '../accounts/auth/caller.js';
import { Mutation, Operations, Query } from '../accounts/operation.js';
import { STANDARD } from '../catalogue/formats/format.shapes.js';
import { PageArgs, type Page } from '../platform/api/paging.js';
import { Id } from '../platform/api/shapes.js';
import { CardPools } from './card-pool.js';
import { DeckTextService } from './deck-text.service.js';
import {
  CheckDeckInput,
  Deck,
  DeckConnection,
  DeckListText,
  DeckReading,
  DraftDeckCheck,
  SaveDeckInput,
} from './deck.shapes.js';
import { DecksService } from './decks.service.js';
import { needsDraft } from './unpublished.js';

/** An editor's own decks, with the draft's cards. No other operation on decks shows one. */
@Operations('Decks')
export class DraftDecksOperations {
  constructor(
    private readonly service: DecksService,
    private readonly texts: DeckTextService,
    private readonly pools: CardPools,
  ) {}

  @Query({
    access: 'edit-cards',
    route: 'GET admin/decks',
    args: PageArgs,
    output: DeckConnection,
    description: "The caller's decks, with the cards and problems that they have in the draft. It needs `READ` too.",
  })
  async decksInDraft(args: PageArgs, caller: Caller): Promise<Page<Deck>> {
    requirePermission(caller, 'read');
    return this.service.page(caller.id, args, await this.pools.drafted());
  }

  @Query({
    access: 'edit-cards',
    route: 'GET admin/decks/:id',
    args: { id: Id },
    output: Deck.nullable(),
    description: "One of the caller's decks, or a starter deck, as it is in the draft. It needs `READ` too.",
    rest: { missing: 'deck' },
  })
  async deckInDraft({ id }: { id: string }, caller: Caller): Promise<Deck | null> {
    requirePermission(caller, 'read');
    return this.service.read(caller.id, id, await this.pools.drafted());
  }

  @Query({
    access: 'edit-cards',
    route: 'POST admin/decks/read',
    args: { text: DeckListText },
    output: DeckReading,
    description: "Reads a pasted deck list that may name the draft's cards, without saving it.",
    rest: { body: 'ReadDraftDeckListBody' },
  })
  async readDraftDeckList({ text }: { text: string }): Promise<DeckReading> {
    return this.texts.read(text, (await this.pools.drafted()).catalogue);
  }

  @Query({
    access: 'edit-cards',
    route: 'POST admin/decks/check',
    input: CheckDeckInput,
    output: DraftDeckCheck,
    description: 'Says what keeps a deck from being played in a draft match, without saving it.',
  })
  async checkDraftDeck(input: CheckDeckInput): Promise<DraftDeckCheck> {
    const pool = await this.pools.drafted();
    return {
      ...this.texts.check(input, pool.catalogue),
      draft: needsDraft({ ...input, format: input.format ?? STANDARD }, pool.release),
      draftCards: pool.draftCardsOf(input).map(({ code }) => code),
    };
  }

  @Mutation({
    access: 'edit-cards',
    route: 'POST admin/decks',
    input: SaveDeckInput,
    output: Deck,
    description: "`saveDeck`, for a deck that may have the draft's cards or format. It needs `DECKS` too.",
  })
  async saveDraftDeck(input: SaveDeckInput, caller: Caller): Promise<Deck> {
    requirePermission(caller, 'decks');
    return this.service.save(caller.id, input, await this.pools.drafted());
  }
}
