import type { Host } from '../accounts/account.shapes.js';
import { SEATS, type BySeat, type Game, type Move, type Result, type Seat } from '../engine/index.js';
import type { Origin } from '../platform/database/prisma.js';
import { notFound } from '../platform/errors.js';
import type { Orders } from './play/orders.js';
import type { Terms } from './terms.js';

/** What is known of a match without replaying it. It holds both Hosts' orders, so it stays inside this module. */
export interface MatchRow {
  readonly id: string;
  readonly hosts: BySeat<Host>;
  readonly release: number;
  readonly terms: Terms;
  readonly seedCommitment: string;
  readonly startedAt: Date;
  /** The optimistic lock. Every write raises it, also one that adds no action, so it is never shown to a Host. */
  readonly revision: number;
  readonly version: number;
  readonly awaiting: Seat | null;
  readonly result: Result | null;
  readonly finishedAt: Date | null;
  /** In milliseconds. The awaited Host's is as of `clockRunsFrom`. */
  readonly banks: BySeat<number>;
  /** In the future while the awaited Host's vacation pauses their clock. */
  readonly clockRunsFrom: Date;
  readonly vacationUntil: BySeat<Date | null>;
  /** Until when the organiser of its tournament has stopped both clocks. */
  readonly pausedUntil: Date | null;
  /** Where weekends pause the clocks: each Host's time zone as the match began. */
  readonly weekendZones: BySeat<string | null>;
  /** In seconds: what each Host has been given by their opponent. */
  readonly timeGiven: BySeat<number>;
  readonly reminded: boolean;
  /** The versions at which the awaited Host has sent the actions that stand, since the opponent last had a say. */
  readonly sentFrom: readonly number[];
  readonly drawOffer: Seat | null;
  /** The version at which each Host last offered a draw. */
  readonly drawVersions: BySeat<number | null>;
  /** Those that have not been swept. */
  readonly drawEvents: readonly DrawEvent[] | null;
  readonly whyAborted: string | null;
  readonly orders: BySeat<Orders>;
  readonly dueAt: Date | null;
  readonly sweptVersion: number;
}

/** The match row stores these as JSON, so their shape is a stored format. */
export interface DrawEvent {
  readonly kind: 'DRAW_OFFERED' | 'DRAW_DECLINED';
  readonly by: Seat;
  readonly version: number;
}

export interface LogEntry extends Move {
  readonly origin: Origin;
}

/** What one statement commits: a row as it is to be, and the entries that took it there. */
export interface MatchChange {
  readonly row: MatchRow;
  readonly entries: readonly LogEntry[];
  /** Whether the other Host is now asked. */
  readonly handedOver: boolean;
  /** The state after the entries, where the change had to work it out. */
  readonly game?: Game;
}

/** A change to the row alone, such as orders or a draw offer, with no log entries. */
export function amended(row: MatchRow, amendment: Partial<MatchRow>): MatchChange {
  return { row: { ...row, ...amendment }, entries: [], handedOver: false };
}

export function seatOf(row: MatchRow, host: Pick<Host, 'id'> | null): Seat | null {
  return SEATS.find((seat) => row.hosts[seat].id === host?.id) ?? null;
}

/** To anyone but its Hosts, a match that they try to act in does not exist. */
export function ownSeat(row: MatchRow, host: Pick<Host, 'id'>): Seat {
  const seat = seatOf(row, host);
  if (seat === null) throw notFound('match of yours');
  return seat;
}
