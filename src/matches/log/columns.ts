import type { Seat, ResultReason } from '../../engine/index.js';
import type { MatchRow } from '../match-row.js';

export const ROW_COLUMNS = `
  m.id, m.release, m.terms, m.revision, m.version, m.awaiting, m.winner, m.reason, m.reminded, m.orders,
  m.first_id, m.second_id, m.seed_commitment, m.started_at, m.finished_at, m.first_bank, m.second_bank,
  m.clock_runs_from, m.first_vacation_until, m.second_vacation_until, m.draw_offer, m.due_at, m.swept_version,
  (SELECT username FROM accounts WHERE id = m.first_id) AS first_name,
  (SELECT username FROM accounts WHERE id = m.second_id) AS second_name`;

/** Reads match rows from `matches m`, which may also be a subquery of that name. */
export function selectRows(from = 'matches m'): string {
  return `SELECT ${ROW_COLUMNS} FROM ${from}`;
}

export interface Columns extends Pick<
  MatchRow,
  'id' | 'release' | 'terms' | 'revision' | 'version' | 'awaiting' | 'reminded' | 'orders'
> {
  winner: Seat | null;
  reason: ResultReason | null;
  first_id: string;
  second_id: string;
  first_name: string;
  second_name: string;
  seed_commitment: string;
  started_at: Date;
  finished_at: Date | null;
  first_bank: number;
  second_bank: number;
  clock_runs_from: Date;
  first_vacation_until: Date | null;
  second_vacation_until: Date | null;
  draw_offer: Seat | null;
  due_at: Date | null;
  swept_version: number;
}

export function toRow(columns: Columns): MatchRow {
  return {
    id: columns.id,
    hosts: {
      FIRST: { id: columns.first_id, username: columns.first_name },
      SECOND: { id: columns.second_id, username: columns.second_name },
    },
    release: columns.release,
    terms: columns.terms,
    seedCommitment: columns.seed_commitment,
    startedAt: columns.started_at,
    revision: columns.revision,
    version: columns.version,
    awaiting: columns.awaiting,
    result: columns.reason && { winner: columns.winner, reason: columns.reason },
    finishedAt: columns.finished_at,
    banks: { FIRST: columns.first_bank, SECOND: columns.second_bank },
    clockRunsFrom: columns.clock_runs_from,
    vacationUntil: { FIRST: columns.first_vacation_until, SECOND: columns.second_vacation_until },
    reminded: columns.reminded,
    drawOffer: columns.draw_offer,
    orders: columns.orders,
    dueAt: columns.due_at,
    sweptVersion: columns.swept_version,
  };
}
