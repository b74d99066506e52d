import type { Caller } from '../../accounts/auth/caller.js';
import { Mutation, Operations, Query } from '../../accounts/operation.js';
import { PageArgs, type Page } from '../../platform/api/paging.js';
import { Id } from '../../platform/api/shapes.js';
import { DeckSearch, DeckSearchConnection, DeckSearchInput } from './deck-search.shapes.js';
import { DeckSearchesService } from './deck-searches.service.js';

@Operations('Playtests')
export class DeckSearchesOperations {
  constructor(private readonly service: DeckSearchesService) {}

  @Query({
    access: 'edit-cards',
    route: 'GET admin/deck-searches',
    args: PageArgs,
    output: DeckSearchConnection,
    description: "Editors: everyone's deck searches, newest first.",
  })
  deckSearches(args: PageArgs): Promise<Page<DeckSearch>> {
    return this.service.page(args);
  }

  @Query({
    access: 'edit-cards',
    route: 'GET admin/deck-searches/:id',
    args: { id: Id },
    output: DeckSearch.nullable(),
    description: "Editors: a deck search's progress, and the best decks so far.",
    rest: { missing: 'deck search' },
  })
  deckSearch({ id }: { id: string }): Promise<DeckSearch | null> {
    return this.service.find(id);
  }

  @Mutation({
    access: 'edit-cards',
    route: 'POST admin/deck-searches',
    input: DeckSearchInput,
    output: DeckSearch,
    description: 'Editors: starts a search for the best decks, with the draft as it is now.',
    rest: { status: 201 },
  })
  startDeckSearch(input: DeckSearchInput, caller: Caller): Promise<DeckSearch> {
    return this.service.start(caller, input);
  }

  @Mutation({
    access: 'edit-cards',
    route: 'POST admin/deck-searches/:id/cancel',
    args: { id: Id },
    output: DeckSearch,
    description:
      'Editors: stops a deck search, which keeps the decks that it has. CONFLICT if it has finished or failed.',
  })
  cancelDeckSearch({ id }: { id: string }, caller: Caller): Promise<DeckSearch> {
    return this.service.cancel(caller, id);
  }
}
