import { suitsVacation, type Terms } from '../matches/terms.js';
import { after, DAY, MINUTE } from '../platform/time/durations.js';

/** A fast match that started after its Host had walked away would be lost on time. */
export const LIVE_WAIT_MINUTES = 10;

/** When a challenge or a place in the queue expires: after `days`, unless its clock is a live one. */
export function expiryOf({ clock }: Terms, now: Date, days: number): Date {
  return after(now, suitsVacation(clock) ? days * DAY : LIVE_WAIT_MINUTES * MINUTE);
}
