import { storedSentences } from '../../catalogue/cards/released-card.js';
import type { Simulation } from './simulation.js';

/** The decks of a playtest, with their cards as the draft had them when it was asked for. A stored format. */
export type StoredDecks = Pick<Simulation, 'decks' | 'systemPoints'>;

export function readStoredDecks(json: unknown): StoredDecks {
  const { decks, systemPoints } = json as StoredDecks;
  return {
    systemPoints,
    decks: decks.map(({ name, deck }) => ({
      name,
      deck: deck.map(({ card, count }) => ({ card: { ...card, sentences: storedSentences(card) }, count })),
    })),
  };
}
