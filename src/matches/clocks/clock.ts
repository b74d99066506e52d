import { BOT_USERNAME } from '../../accounts/hosts.service.js';
import type { Seat } from '../../engine/index.js';
import { DAY, SECOND } from '../../platform/time/durations.js';
import type { MatchRow } from '../match-row.js';
import { afterClockTime, clockTimeBetween } from './weekends.js';

/** Only the hard bot is ever left asked by a commit. */
export function isBotAsked({ awaiting, hosts }: MatchRow): boolean {
  return awaiting !== null && hosts[awaiting].username === BOT_USERNAME;
}

/** The Host who is asked, unless it is the bot, which a busy server must not cost the match. */
export function seatOnTheClock(row: MatchRow): Seat | null {
  return isBotAsked(row) ? null : row.awaiting;
}

export function deadlineOf(row: MatchRow): Date | null {
  const seat = seatOnTheClock(row);
  return seat && afterClockTime(row.clockRunsFrom, row.banks[seat], row.weekendZones[seat]);
}

export function isOverdue(row: MatchRow, now: Date): boolean {
  return row.awaiting !== null && timeLeft(row, row.awaiting, now) === 0;
}

/** In milliseconds. */
export function timeLeft(row: MatchRow, seat: Seat, now: Date): number {
  const spent = seat === seatOnTheClock(row) ? clockTimeBetween(row.clockRunsFrom, now, row.weekendZones[seat]) : 0;
  return Math.max(0, row.banks[seat] - spent);
}

export function isOnVacation(row: MatchRow, seat: Seat, now: Date): boolean {
  const until = row.vacationUntil[seat];
  return row.result === null && until !== null && until > now;
}

/** When the awaited Host is told that time is running low: with a quarter of their bank left, or at most a day. */
export function reminderOf(row: MatchRow): Date | null {
  const seat = seatOnTheClock(row);
  if (seat === null || row.reminded) return null;
  const bank = row.banks[seat];
  return afterClockTime(row.clockRunsFrom, bank - Math.min(DAY, Math.floor(bank / 4)), row.weekendZones[seat]);
}

/** When the sweep must next look at the clock: for the reminder, or else the deadline. */
export function nextClockCheck(row: MatchRow): Date | null {
  return reminderOf(row) ?? deadlineOf(row);
}

/**
 * Charges the awaited Host for their time so far, and starts the clock for `next`. A vacation or a pause sets the clock's start in
 * the future, so the clock resumes without a write when it ends.
 */
export function startClockFor(row: MatchRow, next: Seat | null, now: Date): MatchRow {
  const banks = row.awaiting ? { ...row.banks, [row.awaiting]: timeLeft(row, row.awaiting, now) } : row.banks;
  const awayUntil = next && row.terms.vacation ? row.vacationUntil[next] : null;
  return { ...row, banks, awaiting: next, clockRunsFrom: later(later(now, awayUntil), row.pausedUntil) };
}

function later(time: Date, other: Date | null): Date {
  return other && other > time ? other : time;
}

/** Stops both clocks until then or, with null, lets them run again. */
export function withPause(row: MatchRow, until: Date | null, now: Date): MatchRow {
  return startClockFor({ ...row, pausedUntil: until }, row.awaiting, now);
}

/** `from` gains the increment, up to the cap, and the clock runs for `to`. */
export function handOver(row: MatchRow, from: Seat, to: Seat, now: Date): MatchRow {
  const { incrementSeconds, maxSeconds } = row.terms.clock;
  const next = startClockFor(row, to, now);
  // A bank that a gift took above the cap keeps what it has.
  const bank = Math.max(next.banks[from], Math.min(maxSeconds * SECOND, next.banks[from] + incrementSeconds * SECOND));
  return { ...next, banks: { ...next.banks, [from]: bank }, reminded: false };
}

export function withMoreTime(row: MatchRow, to: Seat, seconds: number, now: Date): MatchRow {
  const charged = to === row.awaiting ? { ...startClockFor(row, to, now), reminded: false } : row;
  return { ...charged, banks: { ...charged.banks, [to]: charged.banks[to] + seconds * SECOND } };
}

/** Starts a Host's vacation in this match or, with null, ends it. */
export function withVacation(row: MatchRow, seat: Seat, until: Date | null, now: Date): MatchRow {
  const next = { ...row, vacationUntil: { ...row.vacationUntil, [seat]: until } };
  return seat === row.awaiting && row.terms.vacation && !isOverdue(row, now) ? startClockFor(next, seat, now) : next;
}
