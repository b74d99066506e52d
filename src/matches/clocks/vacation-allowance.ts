import { after, between, DAY, HOUR } from '../../platform/time/durations.js';

export const DAYS_PER_YEAR = 30;

/** An automatic vacation starts with this much left in the bank, so that the Host has time to move on their return. */
export const AUTO_VACATION_MARGIN = HOUR;

export interface Period {
  readonly startsAt: Date;
  readonly endsAt: Date;
}

export function startOfYear(year: number): Date {
  return new Date(Date.UTC(year, 0, 1));
}

/** What is left of a calendar year's vacation, in milliseconds. A use shorter than a day costs its year a day. */
export function allowanceLeft(taken: readonly Period[], year: number): number {
  const from = startOfYear(year).getTime();
  const to = startOfYear(year + 1).getTime();
  let left = DAYS_PER_YEAR * DAY;
  for (const { startsAt, endsAt } of taken) {
    left -= Math.max(0, Math.min(to, endsAt.getTime()) - Math.max(from, startsAt.getTime()));
    if (startsAt.getUTCFullYear() === year) left -= Math.max(0, DAY - between(startsAt, endsAt));
  }
  return Math.max(0, left);
}

/** When a vacation that starts now is used up. One that reaches the new year goes on with that year's days. */
export function usedUpAt(left: number, now: Date): Date {
  const newYear = startOfYear(now.getUTCFullYear() + 1);
  return left >= between(now, newYear) ? after(newYear, DAYS_PER_YEAR * DAY) : after(now, left);
}
