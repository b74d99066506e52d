import rate from 'glicko2-lite';
import { DAY } from '../platform/time/durations.js';

export interface Strength {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

export interface Encounter {
  readonly opponent: Pick<Strength, 'rating' | 'deviation'>;
  /** 1 for a win, 0.5 for a draw, 0 for a loss. */
  readonly score: number;
}

export const NEWCOMER: Strength = { rating: 1500, deviation: 350, volatility: 0.06 };
export const PROVISIONAL_ABOVE = 110;

const TAU = 0.5;
export const RATING_PERIOD = 7 * DAY;
/** Rating points to one unit of Glicko-2's own scale, on which volatility is measured. */
export const SCALE = 173.7178;

/** Glicko-2's steps for one rating period. */
export function afterPlaying({ rating, deviation, volatility }: Strength, encounters: Encounter[]): Strength {
  const results = encounters.map(({ opponent, score }): rate.Opponent => [opponent.rating, opponent.deviation, score]);
  const next = rate(rating, deviation, volatility, results, { tau: TAU });
  return { rating: next.rating, deviation: Math.min(next.rd, NEWCOMER.deviation), volatility: next.vol };
}

/**
 * One match, for a strength that `afterIdling` has brought up to date. The steps of a period add a period's variance,
 * which the idling has added already, so it is first taken off.
 */
export function afterMatch(strength: Strength, encounter: Encounter): Strength {
  const deviation = Math.sqrt(Math.max(strength.deviation ** 2 - (strength.volatility * SCALE) ** 2, 0));
  return afterPlaying({ ...strength, deviation }, [encounter]);
}

/** Glicko-2's step for a period without play, taken for any fraction of periods. */
export function afterIdling({ rating, deviation, volatility }: Strength, milliseconds: number): Strength {
  const periods = Math.max(milliseconds, 0) / RATING_PERIOD;
  const grown = Math.sqrt(deviation ** 2 + periods * (volatility * SCALE) ** 2);
  return { rating, deviation: Math.min(grown, NEWCOMER.deviation), volatility };
}
