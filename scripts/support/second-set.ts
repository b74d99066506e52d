// The second set as the engine takes it, for benchmarks that need no server.
import type { NamedDeck } from '../../src/workshop/frozen-decks.js';
import { readSecondSet } from '../../src/decks/bundled/sets.js';
import type { Card } from '../../src/engine/index.js';
import { required } from './required.js';

const { cards, starterDecks } = await readSecondSet();

export const secondSetCards: Card[] = cards;

export const secondSetDecks: NamedDeck[] = starterDecks.map(({ name, entries }) => ({
  name,
  deck: entries.map(({ code, count }) => ({
    card: required(
      cards.find((card) => card.code === code),
      `a card with the code ${code}`,
    ),
    count,
  })),
}));
