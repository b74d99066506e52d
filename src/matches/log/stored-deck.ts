import { cardOf, revisionOf } from '../../catalogue/cards/released-card.js';
import type { Release, ReleasedCard } from '../../catalogue/releases/release.js';
import type { CardPool } from '../../decks/card-pool.js';
import type { DeckList } from '../../decks/deck-list.js';
import type { CardRevision } from '../../platform/database/prisma.js';

/** A deck as a match keeps it. A stored format. */
export type StoredDeck = DeckList & {
  /** In a draft match, whole copies of the cards that its release does not hold: the draft may lose them. */
  readonly draftCards?: readonly Partial<CardRevision>[];
};

export function storedDeckOf({ name, entries }: DeckList, pool: CardPool): StoredDeck {
  const draftCards = pool.draftCardsOf({ entries }).map((card) => ({ ...revisionOf(card), id: card.id }));
  return { name, entries, ...(draftCards.length > 0 && { draftCards: draftCards as Partial<CardRevision>[] }) };
}

/** The entries with their cards, as they were when the match began. */
export function cardsOf(
  { entries, draftCards }: StoredDeck,
  release: Release,
): { card: ReleasedCard; count: number }[] {
  return entries.map(({ code, count }) => {
    const kept = draftCards?.find((card) => card.code === code);
    const card = kept ? cardOf(kept as CardRevision) : release.card(code);
    if (card === undefined) throw new Error(`Release ${release.number} lacks a card of a deck.`);
    return { card, count };
  });
}
