import type { Rating as RatingRow, RatingChange as ChangeRow } from '../platform/database/prisma.js';
import { between, SECOND } from '../platform/time/durations.js';
import { afterIdling, PROVISIONAL_ABOVE, RATING_PERIOD, SCALE } from './glicko.js';
import type { Rating, RatingStep } from './rating.shapes.js';

/** Reads a `ratings r` as Prisma would. */
export const RATING_COLUMNS = `
  r.account_id AS "accountId", r.format, r.rating, r.deviation, r.volatility,
  r.wins, r.losses, r.draws, r.rated_at AS "ratedAt"`;

/** In SQL, the `provisional` that `toRating` gives a `ratings r` at the time `now`. */
export function isProvisionalAt(now: string): string {
  const periods = `greatest(extract(epoch FROM ${now} - r.rated_at), 0) / ${RATING_PERIOD / SECOND}`;
  return `(r.deviation ^ 2 + ${periods} * (r.volatility * ${SCALE}) ^ 2 >= ${PROVISIONAL_ABOVE + 0.5} ^ 2)`;
}

export function toRating(row: RatingRow, now: Date): Rating {
  const { format, wins, losses, draws } = row;
  const { rating, deviation } = afterIdling(row, between(row.ratedAt, now));
  return { format, ...rounded(rating, deviation), wins, losses, draws };
}

/** The change is between rounded figures, so that a Host's changes add up to their rating. */
export function toRatingStep({ before, after, deviation }: ChangeRow): RatingStep {
  return { ...rounded(after, deviation), change: Math.round(after) - Math.round(before) };
}

function rounded(rating: number, exactDeviation: number): Pick<Rating, 'rating' | 'deviation' | 'provisional'> {
  const deviation = Math.round(exactDeviation);
  return { rating: Math.round(rating), deviation, provisional: deviation > PROVISIONAL_ABOVE };
}
