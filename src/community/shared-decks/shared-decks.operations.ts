import type { Caller } from '../../accounts/auth/caller.js';
import { Mutation, Operations, Query } from '../../accounts/operation.js';
import { Deck, SaveDeckInput } from '../../decks/deck.shapes.js';
import type { Page } from '../../platform/api/paging.js';
import { Done, Id } from '../../platform/api/shapes.js';
import { DeckRecord, ShareDeckInput, SharedDeck, SharedDeckConnection, SharedDecksArgs } from './shared-deck.shapes.js';
import { SharedDecksService } from './shared-decks.service.js';

const ofDeck = { args: { deckId: Id }, rest: { params: { id: 'deckId' } } };

@Operations('Decks')
export class SharedDecksOperations {
  constructor(private readonly service: SharedDecksService) {}

  @Query({
    access: 'viewer',
    route: 'GET shared-decks',
    args: SharedDecksArgs,
    output: SharedDeckConnection,
    description: 'The decks that Hosts have listed, without those of Hosts whom the caller has blocked.',
  })
  sharedDecks(args: SharedDecksArgs, caller: Caller | null): Promise<Page<SharedDeck>> {
    return this.service.page(caller, args);
  }

  @Query({
    access: 'anyone',
    route: 'GET shared-decks/:id',
    args: { id: Id },
    output: SharedDeck.nullable(),
    description: 'A shared deck, listed or not.',
  })
  sharedDeck({ id }: { id: string }): Promise<SharedDeck | null> {
    return this.service.find(id);
  }

  @Query({
    access: 'anyone',
    route: 'GET shared-decks/:id/record',
    args: { id: Id },
    output: DeckRecord.nullable(),
    description: 'How a shared deck has fared, if its owner shows that.',
  })
  sharedDeckRecord({ id }: { id: string }): Promise<DeckRecord | null> {
    return this.service.recordOf(id);
  }

  @Query({
    ...ofDeck,
    access: 'read',
    route: 'GET decks/:id/sharing',
    output: SharedDeck.nullable(),
    description: "One of the caller's decks as it is shared, if it is.",
  })
  deckSharing({ deckId }: { deckId: string }, caller: Caller): Promise<SharedDeck | null> {
    return this.service.ofDeck(caller, deckId);
  }

  @Mutation({
    access: 'community',
    route: 'PUT decks/:id/sharing',
    input: ShareDeckInput,
    output: SharedDeck,
    description:
      'Shares a deck as it is now: at first by link alone, without its record. Sharing it again updates the same link.',
    rest: { params: { id: 'deckId' }, body: 'ShareDeckBody' },
  })
  shareDeck(input: ShareDeckInput, caller: Caller): Promise<SharedDeck> {
    return this.service.share(caller, input);
  }

  @Mutation({
    ...ofDeck,
    access: 'community',
    route: 'DELETE decks/:id/sharing',
    output: Done,
    description: 'Stops sharing a deck. Its link ends for good, and the copies that others made stay.',
  })
  unshareDeck({ deckId }: { deckId: string }, caller: Caller): Promise<true> {
    return this.service.unshare(caller, deckId);
  }

  @Mutation({
    access: 'decks',
    route: 'POST shared-decks/:id/copies',
    args: { id: Id, creationKey: SaveDeckInput.shape.creationKey },
    output: Deck,
    description: "Saves a shared deck as a new one of the caller's.",
    rest: { status: 201, body: 'CopySharedDeckBody' },
  })
  copySharedDeck({ id, creationKey }: { id: string; creationKey?: string | null }, caller: Caller): Promise<Deck> {
    return this.service.copy(caller, id, creationKey);
  }

  @Mutation({
    access: 'moderate',
    route: 'DELETE admin/shared-decks/:id',
    args: { id: Id },
    output: Done,
    description: 'Moderators: takes a shared deck down. Its owner keeps the deck.',
  })
  removeSharedDeck({ id }: { id: string }, caller: Caller): Promise<true> {
    return this.service.remove(caller, id);
  }
}
