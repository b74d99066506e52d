import type { Release } from '../../catalogue/releases/release.js';
import type { DeckList } from '../../decks/deck-list.js';
import type { Deck, Format, SetUp } from '../../engine/index.js';

/** A row of `set_ups`: with the release's cards, all that the engine needs to start the match again. */
export interface StoredSetUp {
  readonly rulesVersion: number;
  readonly format: Format;
  readonly challengerDeck: DeckList;
  readonly acceptorDeck: DeckList;
  readonly seed: string;
  readonly nonce: string;
}

export function toSetUp(stored: StoredSetUp, release: Release): SetUp {
  const { rulesVersion, format, challengerDeck, acceptorDeck, seed, nonce } = stored;
  return {
    rulesVersion,
    seed,
    nonce,
    systemPoints: format.systemPoints,
    firstSeatHandicap: format.firstSeatHandicap,
    challengerDeck: toDeck(challengerDeck, release),
    acceptorDeck: toDeck(acceptorDeck, release),
  };
}

function toDeck({ entries }: DeckList, release: Release): Deck {
  return entries.map(({ code, count }) => {
    const card = release.card(code);
    if (card === undefined) throw new Error(`Release ${release.number} lacks a card of a deck.`);
    return { card, count };
  });
}
