import { chooseAction } from '../../bots/bot/index.js';
import { playOut } from '../../bots/play-out.js';
import type { Deck } from '../../engine/index.js';
import { deal, dealtEarly, seatsOf, type Conditions, type Pair } from '../deal.js';

/** One match of a deck search, between two normal bots. */
export interface Trial {
  readonly number: number;
  /** The line that plays `decks[0]`. */
  readonly line: number;
  /** The line that plays `decks[1]`, or null for a deck of the field. */
  readonly rival: number | null;
  readonly decks: Pair<Deck>;
  /** Whether it counts towards the win rates of the final decks, and teaches nothing. */
  readonly measures: boolean;
}

export interface TrialResult extends Omit<Trial, 'decks'> {
  readonly won: boolean;
  /** `dealtEarly`, for each deck. */
  readonly early: Pair<readonly string[]>;
}

export function playTrials({
  conditions,
  trials,
}: {
  conditions: Conditions;
  trials: readonly Trial[];
}): TrialResult[] {
  return trials.map(({ decks, ...trial }) => {
    const start = deal(conditions, decks, trial.number);
    const [own, other] = seatsOf(start);
    const { result } = playOut(start, { FIRST: chooseAction, SECOND: chooseAction });
    return { ...trial, won: result?.winner === own, early: [dealtEarly(start, own), dealtEarly(start, other)] };
  });
}
