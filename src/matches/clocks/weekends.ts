import { DateTime } from 'luxon';
import { after, between } from '../../platform/time/durations.js';

/* Clock time: time as a Host's clock counts it. With a time zone it leaves out the weekends there; with null, nothing. */

const SATURDAY = 6;

/** The weekend that `time` is in, or else the next. */
function weekendAt(time: Date, zone: string): { startsAt: Date; endsAt: Date } {
  const saturday = DateTime.fromJSDate(time, { zone }).set({ weekday: SATURDAY });
  return { startsAt: saturday.startOf('day').toJSDate(), endsAt: saturday.plus({ days: 2 }).startOf('day').toJSDate() };
}

/** Null unless `time` is in a weekend. */
export function endOfWeekend(time: Date, zone: string | null): Date | null {
  const weekend = zone === null ? null : weekendAt(time, zone);
  return weekend && weekend.startsAt <= time ? weekend.endsAt : null;
}

/** In milliseconds, and never below 0. */
export function clockTimeBetween(from: Date, to: Date, zone: string | null): number {
  if (zone === null) return Math.max(0, between(from, to));
  let counted = 0;
  for (let time = from; time < to;) {
    const { startsAt, endsAt } = weekendAt(time, zone);
    counted += Math.max(0, between(time, startsAt < to ? startsAt : to));
    time = endsAt;
  }
  return counted;
}

/** When a clock that starts at `from` has counted this many milliseconds. */
export function afterClockTime(from: Date, milliseconds: number, zone: string | null): Date {
  if (zone === null) return after(from, milliseconds);
  let [time, left] = [from, milliseconds];
  for (;;) {
    const { startsAt, endsAt } = weekendAt(time, zone);
    const untilWeekend = Math.max(0, between(time, startsAt));
    if (left <= untilWeekend) return after(time, left);
    [time, left] = [endsAt, left - untilWeekend];
  }
}
