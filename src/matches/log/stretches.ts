import type { Move } from '../../engine/index.js';
import type { Store } from '../../platform/database/database.js';
import type { StoredSetUp } from './stored-set-up.js';

/** Part of a log: the moves after version `from` up to version `to`. Without `from`, the set-up and all moves. */
export interface Stretch {
  readonly id: string;
  readonly from: number | null;
  readonly to: number;
}

export interface StretchRead {
  readonly setUp: StoredSetUp | null;
  readonly moves: Move[];
}

/** The moves come as one text of JSON pairs, which PostgreSQL joins in two thirds of the time that `json_agg` takes. */
const READ_STRETCHES = {
  name: 'read-stretches',
  text: `
    SELECT (
      SELECT json_build_object('rulesVersion', rules_version, 'format', format, 'challengerDeck', challenger_deck,
        'acceptorDeck', acceptor_deck, 'seed', seed, 'nonce', nonce)
      FROM set_ups WHERE match_id = s.id AND s."from" IS NULL
    ) AS "setUp", (
      SELECT string_agg(concat('["', seat, '",', action, ']'), ',' ORDER BY sequence) FROM actions
      WHERE match_id = s.id AND sequence > coalesce(s."from", 0) AND sequence <= s."to"
    ) AS pairs
    FROM ROWS FROM (json_to_recordset($1) AS (id uuid, "from" int, "to" int)) WITH ORDINALITY AS s
    ORDER BY s.ordinality`,
};

/** `concat` writes no seat as an empty one. */
type Pair = [seat: NonNullable<Move['seat']> | '', action: Move['action']];

/** One statement, which answers in the order asked. */
export async function readStretches(wanted: readonly Stretch[], store: Store): Promise<StretchRead[]> {
  const rows = await store.query<{ setUp: StoredSetUp | null; pairs: string | null }>(READ_STRETCHES, [
    JSON.stringify(wanted),
  ]);
  return rows.map(({ setUp, pairs }) => ({ setUp, moves: (JSON.parse(`[${pairs ?? ''}]`) as Pair[]).map(toMove) }));
}

function toMove([seat, action]: Pair): Move {
  return { seat: seat === '' ? null : seat, action };
}
