import { storedSentences } from '../../catalogue/cards/released-card.js';
import { bySeat, opponentOf, type Deck, type Move, type SetUp } from '../../engine/index.js';
import type { MatchRecord } from './record.shapes.js';

/** Plain data from which the engine plays a finished match again. */
export interface RecordedGame {
  readonly setUp: SetUp;
  readonly moves: readonly Move[];
}

/** For a record that this server has just written. Any other must pass `checkRecord`. */
export function recordedGameOf(record: MatchRecord): RecordedGame {
  const { rulesVersion, format, seed, nonce, challenger, sides } = record;
  const cards = record.cards.map((card) => ({ ...card, sentences: storedSentences(card) }));
  const decks = bySeat((seat): Deck =>
    sides[seat].deck.flatMap(({ code, count }) =>
      cards.flatMap((card) => (card.code === code ? [{ card, count }] : [])),
    ),
  );
  const { systemPoints, firstSeatHandicap } = format;
  const [challengerDeck, acceptorDeck] = [decks[challenger], decks[opponentOf(challenger)]];
  return {
    setUp: { rulesVersion, systemPoints, firstSeatHandicap, challengerDeck, acceptorDeck, seed, nonce },
    moves: record.actions.map(({ seat, action }) => ({ seat, action }) as Move),
  };
}
