import { bySeat, SEATS, type BySeat, type Result, type Seat } from '../../engine/index.js';
import { deadlineOf } from '../clocks/clock.js';
import type { MatchRow } from '../match-row.js';

/** A row of `matches` as pg returns it, by column name. */
export type Columns = Readonly<Record<string, unknown>>;

/** How one field of a `MatchRow` is stored. */
interface Mapping<Value> {
  /** SQL expressions over `matches m`. */
  readonly select: readonly string[];
  readonly read: (columns: Columns) => Value;
  /** The columns that each append writes, with their values. */
  readonly write?: Readonly<Record<string, (value: Value) => unknown>>;
}

/** The one list of a match's columns. The SELECT, the append's UPDATE and the conversions both ways come from it. */
const MAPPINGS: { readonly [Field in keyof MatchRow]: Mapping<MatchRow[Field]> } = {
  id: readOnly('id'),
  hosts: {
    select: SEATS.flatMap((seat) => [
      `m.${seatColumn(seat, 'id')}`,
      `(SELECT username FROM accounts WHERE id = m.${seatColumn(seat, 'id')}) AS ${seatColumn(seat, 'name')}`,
    ]),
    read: (columns) => ({
      FIRST: { id: columns.first_id as string, username: columns.first_name as string },
      SECOND: { id: columns.second_id as string, username: columns.second_name as string },
    }),
  },
  release: readOnly('release'),
  terms: readOnly('terms'),
  seedCommitment: readOnly('seed_commitment'),
  startedAt: readOnly('started_at'),
  // The append raises it in SQL.
  revision: readOnly('revision'),
  version: column('version'),
  awaiting: column('awaiting'),
  result: {
    select: ['m.winner', 'm.reason'],
    read: ({ winner, reason }) => (reason ? ({ winner, reason } as Result) : null),
    write: { winner: (result) => result?.winner, reason: (result) => result?.reason },
  },
  finishedAt: column('finished_at'),
  banks: columnPerSeat('bank'),
  clockRunsFrom: column('clock_runs_from'),
  vacationUntil: columnPerSeat('vacation_until'),
  pausedUntil: column('paused_until'),
  weekendZones: { ...columnPerSeat('weekend_zone'), write: {} },
  timeGiven: columnPerSeat('time_given'),
  reminded: column('reminded'),
  sentFrom: column('sent_from'),
  drawOffer: column('draw_offer'),
  drawVersions: columnPerSeat('draw_version'),
  drawEvents: column('draw_events'),
  whyAborted: column('why_aborted'),
  orders: column('orders'),
  dueAt: column('due_at'),
  sweptVersion: column('swept_version'),
};

/** Columns that follow from the fields. They are written for lists to filter and sort by, and never read back. */
const DERIVED: Readonly<Record<string, (row: MatchRow) => unknown>> = {
  status: (row) => (row.result ? 'FINISHED' : 'ACTIVE'),
  deadline: deadlineOf,
};

function readOnly<Value>(name: string): Mapping<Value> {
  return { select: [`m.${name}`], read: (columns) => columns[name] as Value };
}

function column<Value>(name: string): Mapping<Value> {
  return { ...readOnly<Value>(name), write: { [name]: (value) => value } };
}

/** `first_NAME` and `second_NAME`. */
function columnPerSeat<Value>(name: string): Mapping<BySeat<Value>> {
  const { FIRST: first, SECOND: second } = bySeat((seat) => seatColumn(seat, name));
  return {
    select: [`m.${first}`, `m.${second}`],
    read: (columns) => ({ FIRST: columns[first] as Value, SECOND: columns[second] as Value }),
    write: { [first]: (values) => values.FIRST, [second]: (values) => values.SECOND },
  };
}

function seatColumn(seat: Seat, name: string): string {
  return `${seat.toLowerCase()}_${name}`;
}

const FIELDS = Object.entries(MAPPINGS) as [keyof MatchRow, Mapping<unknown>][];

const WRITERS = [
  ...FIELDS.flatMap(([field, { write = {} }]) =>
    Object.entries(write).map(([name, valueOf]) => [name, (row: MatchRow) => valueOf(row[field])] as const),
  ),
  ...Object.entries(DERIVED),
];

export const ROW_COLUMNS = FIELDS.flatMap(([, { select }]) => select).join(', ');

export const WRITTEN_COLUMNS = WRITERS.map(([name]) => name);

/** Reads match rows from `matches m`, which may also be a subquery of that name. */
export function selectRows(from = 'matches m'): string {
  return `SELECT ${ROW_COLUMNS} FROM ${from}`;
}

/** Copied and then filled in: V8 makes a slow hash table of an object that gains this many computed keys one by one. */
const BLANK_ROW = blank(Object.keys(MAPPINGS));
const BLANK_COLUMNS = blank(['id', 'revision', ...WRITTEN_COLUMNS]);

function blank(keys: string[]): Readonly<Record<string, unknown>> {
  return Object.fromEntries(keys.map((key) => [key, undefined]));
}

export function toRow(columns: Columns): MatchRow {
  const row = { ...BLANK_ROW };
  for (const [field, { read }] of FIELDS) row[field] = read(columns);
  return row as unknown as MatchRow;
}

/** The written columns, with the id and revision that find the row, ready for JSON. Nulls are left out. */
export function toColumns(row: MatchRow): Columns {
  const columns = { ...BLANK_COLUMNS };
  columns.id = row.id;
  columns.revision = row.revision;
  for (const [name, valueOf] of WRITERS) {
    const value = valueOf(row);
    columns[name] = value instanceof Date ? value.toISOString() : (value ?? undefined);
  }
  return columns;
}
