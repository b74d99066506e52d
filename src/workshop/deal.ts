import { createHash } from 'node:crypto';
import { opponentOf, RULES_VERSION, startGame, type Deck, type Game, type Seat } from '../engine/index.js';

/** What all the matches of a run share. */
export interface Conditions {
  readonly systemPoints: number;
  readonly firstSeatHandicap?: number;
  /** Any text. */
  readonly seed: string;
  /** The newest, unless stated. */
  readonly rulesVersion?: number;
}

export type Pair<T> = readonly [T, T];

/** The start of the match with this number. Its seats and its shuffles depend on the cards' codes, not on their texts. */
export function deal(conditions: Conditions, [challengerDeck, acceptorDeck]: Pair<Deck>, number: number): Game {
  const { systemPoints, firstSeatHandicap, rulesVersion = RULES_VERSION } = conditions;
  const seed = createHash('sha256').update(conditions.seed).digest('hex');
  return startGame({
    rulesVersion,
    systemPoints,
    firstSeatHandicap,
    challengerDeck,
    acceptorDeck,
    seed,
    nonce: String(number),
  });
}

/** In the order in which `deal` was given the decks. */
export function seatsOf({ challengerSeat }: Game): Pair<Seat> {
  return [challengerSeat, opponentOf(challengerSeat)];
}

/** The codes of the cards that a match of usual length would bring to the Hand of `seat`: the top of the shuffled deck. */
export function dealtEarly({ sides }: Game, seat: Seat): string[] {
  const { hand, directory, deckSize } = sides[seat];
  return [...hand, ...directory].slice(0, earlyCount(deckSize)).map(({ card }) => card.code);
}

export function earlyCount(deckSize: number): number {
  return Math.min(11, Math.floor(deckSize / 2));
}
