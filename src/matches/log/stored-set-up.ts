import type { Release, ReleasedCard } from '../../catalogue/releases/release.js';
import type { Format, SetUp } from '../../engine/index.js';
import { cardsOf, type StoredDeck } from './stored-deck.js';

/** A row of `set_ups`: with the release's cards, all that the engine needs to start the match again. */
export interface StoredSetUp {
  readonly rulesVersion: number;
  readonly format: Format;
  readonly challengerDeck: StoredDeck;
  readonly acceptorDeck: StoredDeck;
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
    challengerDeck: cardsOf(challengerDeck, release),
    acceptorDeck: cardsOf(acceptorDeck, release),
  };
}

/** Each card of either deck once, by code. */
export function cardsIn({ challengerDeck, acceptorDeck }: StoredSetUp, release: Release): ReleasedCard[] {
  const entries = [...cardsOf(challengerDeck, release), ...cardsOf(acceptorDeck, release)];
  const byCode = new Map(entries.map(({ card }) => [card.code, card]));
  return [...byCode.values()].sort((a, b) => (a.code < b.code ? -1 : 1));
}
