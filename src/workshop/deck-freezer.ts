import { Injectable } from '@nestjs/common';
import { requirePermission } from '../accounts/auth/access.js';
import type { Caller } from '../accounts/auth/caller.js';
import type { Draft } from '../catalogue/draft/draft.js';
import type { Format } from '../catalogue/formats/format.shapes.js';
import { DecksService } from '../decks/decks.service.js';
import { requirePlayable } from '../decks/playable.js';
import type { Card } from '../engine/index.js';
import type { FrozenCard, NamedDeck } from './frozen-decks.js';
import type { PlaytestDeckInput } from './workshop.shapes.js';

/** Copies decks out of the draft, so that a run is not disturbed by later edits. */
@Injectable()
export class DeckFreezer {
  constructor(private readonly decks: DecksService) {}

  /** Refuses a deck that is not legal in `format`. */
  async freeze(
    author: Caller,
    inputs: readonly PlaytestDeckInput[],
    draft: Draft,
    format: Format,
  ): Promise<NamedDeck[]> {
    const frozen: NamedDeck[] = [];
    for (const input of inputs) {
      const starterId = 'id' in input ? draft.next.starterDeck(input.id)?.id : undefined;
      // A run shows the lists of its decks.
      if ('id' in input && !starterId) requirePermission(author, 'read');
      const list = 'list' in input ? input.list : await this.decks.listFor(author.id, input.id, draft.next);
      requirePlayable(list, draft.next, format.code, `The deck "${list.name}"`);
      const deck = draft.next.deckOf(list.entries).map(({ card, count }) => ({ card: frozenCard(card, draft), count }));
      frozen.push({ name: unusedName(list.name, frozen), starterId, deck });
    }
    return frozen;
  }
}

export function frozenCard({ code, name, kind, memory, tags, sentences }: Card, { drafted }: Draft): FrozenCard {
  return { code, name, kind, memory, tags, sentences, ...(drafted.has(code) && { draft: true }) };
}

function unusedName(wanted: string, others: readonly NamedDeck[]): string {
  let name = wanted;
  for (let copy = 2; others.some((other) => other.name === name); copy++) name = `${wanted} (${copy})`;
  return name;
}
