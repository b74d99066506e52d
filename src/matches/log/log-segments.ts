import { PASS, type Move } from '../../engine/index.js';
import { opaqueArray } from '../../platform/database/batching.js';
import type { Queryable } from '../../platform/database/database.js';
import type { MatchRow } from '../match-row.js';
import { ROW_COLUMNS, toRow, type Columns } from './columns.js';
import type { StoredSetUp } from './stored-set-up.js';

/** The moves after version `from` up to version `to`. Without `from`, the set-up and all moves up to `to`. */
export interface SegmentBounds {
  readonly id: string;
  readonly from: number | null;
  readonly to: number;
}

/** A run of consecutive moves, with the set-up if it begins at the start. */
export interface LogSegment {
  readonly setUp: StoredSetUp | null;
  readonly moves: Move[];
}

interface SegmentColumns {
  readonly set_up: StoredSetUp | null;
  readonly pairs: string | null;
}

/** A move in compact form: a null seat is `''`, and a pass, the commonest action, is left out. */
type Pair = [seat: NonNullable<Move['seat']> | '', action?: Move['action']];

const PAIR = `concat('["', seat, '"', ',' || nullif(action, '{"pass": true}')::text, ']')`;

/** The moves come as one text of JSON pairs, which PostgreSQL joins in two thirds of the time that `json_agg` takes. */
function segmentColumns({ id, from, to }: Record<keyof SegmentBounds, string>): string {
  return `(
      SELECT json_build_object('rulesVersion', rules_version, 'format', format, 'challengerDeck', challenger_deck,
        'acceptorDeck', acceptor_deck, 'seed', seed, 'nonce', nonce)
      FROM set_ups WHERE match_id = ${id} AND ${from} IS NULL
    ) AS set_up, (
      SELECT string_agg(${PAIR}, ',' ORDER BY sequence) FROM actions
      WHERE match_id = ${id} AND sequence > coalesce(${from}, 0) AND sequence <= ${to}
    ) AS pairs`;
}

const READ_SEGMENTS = {
  name: 'read-stretches',
  text: `
    SELECT ${segmentColumns({ id: 's.id', from: 's."from"', to: 's."to"' })}
    FROM ROWS FROM (json_to_recordset($1) AS (id uuid, "from" int, "to" int)) WITH ORDINALITY AS s
    ORDER BY s.ordinality`,
};

const READ_WHOLE = {
  name: 'read-whole-matches',
  text: `
    SELECT ${ROW_COLUMNS}, ${segmentColumns({ id: 'm.id', from: 'NULL', to: 'm.version' })}
    FROM matches m WHERE m.id = ANY(${opaqueArray('$1', 'uuid')})`,
};

/** Answers in the order asked. */
export async function readSegments(wanted: readonly SegmentBounds[], db: Queryable): Promise<LogSegment[]> {
  return (await db.query<SegmentColumns>(READ_SEGMENTS, [JSON.stringify(wanted)])).map(toSegment);
}

/** Each match's row, with its log from the start. */
export async function readWhole(ids: string[], db: Queryable): Promise<{ row: MatchRow; log: LogSegment }[]> {
  const matches = await db.query<Columns & SegmentColumns>(READ_WHOLE, [ids]);
  return matches.map((columns) => ({ row: toRow(columns), log: toSegment(columns) }));
}

function toSegment({ set_up: setUp, pairs }: SegmentColumns): LogSegment {
  return { setUp, moves: (JSON.parse(`[${pairs ?? ''}]`) as Pair[]).map(toMove) };
}

function toMove([seat, action = PASS]: Pair): Move {
  return { seat: seat || null, action };
}
