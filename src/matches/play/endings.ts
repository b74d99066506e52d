import { resultOfEnding, type Ending, type Result, type Seat } from '../../engine/index.js';
import { ApiError } from '../../platform/errors.js';
import { startClockFor } from '../clocks/clock.js';
import type { MatchChange, LogEntry, MatchRow } from '../match-row.js';

export const STOPPED_BY_ADMIN = 'An admin stopped the match.';
export const NEVER_PLAYED = "A Host's time ran out before their first move, so neither has lost.";
export const STOPPED_IN_TOURNAMENT = {
  RULED: 'The organiser ruled on the result.',
  FORFEIT: 'A Host is out of the tournament.',
  ENDED: 'The tournament was ended.',
};

export function finished(row: MatchRow, result: Result, now: Date): MatchRow {
  return { ...startClockFor(row, null, now), result, finishedAt: now, drawOffer: null };
}

/** Ends a match from outside the rules. It takes no replay, so it also ends a match whose replay fails. */
export function ended(row: MatchRow, entry: LogEntry & { action: Ending }, now: Date): MatchChange {
  requireActive(row);
  const result = resultOfEnding(entry.seat, entry.action);
  return { row: finished({ ...row, version: row.version + 1 }, result, now), entries: [entry], handedOver: false };
}

export function endedBy(seat: Seat, end: Ending['end'], row: MatchRow, now: Date): MatchChange {
  return ended(row, { seat, action: { end }, origin: 'REQUEST' }, now);
}

/** By an admin or a tournament. */
export function aborted(row: MatchRow, whyAborted: string, now: Date): MatchChange {
  return ended({ ...row, whyAborted }, { seat: null, action: { end: 'ABORTED' }, origin: 'ADMIN' }, now);
}

export function requireActive(row: MatchRow): void {
  if (row.result) throw new ApiError('MATCH_OVER', 'The match is over.');
}

export function requireVersion(row: MatchRow, version: number): void {
  if (version === row.version) return;
  const since = row.result ? 'has ended, at' : 'is at';
  throw new ApiError('STALE_VERSION', `The match ${since} version ${row.version}, not ${version}. Read it again.`);
}
