import type { Queryable } from '../../platform/database/database.js';
import { isTransient } from '../../platform/errors.js';
import { deadlineOf } from '../clocks/clock.js';
import type { MatchChange } from '../match-row.js';
import { toColumns, WRITTEN_COLUMNS } from './columns.js';

export interface Append {
  readonly change: MatchChange;
  readonly at: Date;
}

/**
 * For each change, updates the match row and appends to its log, or does neither: `revision` is an optimistic lock. A
 * row that another transaction has locked counts as a conflict, so that one match never holds up the batch. `= ANY`
 * rules out a hash join, for which PostgreSQL would scan all of a table that it takes to be small.
 */
const APPEND = {
  name: 'append',
  text: `
    WITH locked AS (
      SELECT c.* FROM json_populate_recordset(NULL::matches, $1) c, LATERAL (
        SELECT FROM matches WHERE id = c.id AND revision = c.revision FOR NO KEY UPDATE SKIP LOCKED
      ) current
    ), updated AS (
      UPDATE matches m SET revision = c.revision + 1, ${WRITTEN_COLUMNS.map((name) => `${name} = c.${name}`).join(', ')}
      FROM locked c WHERE m.id = ANY(ARRAY[c.id])
      RETURNING m.id
    ), appended AS (
      INSERT INTO actions
      SELECT * FROM json_populate_recordset(NULL::actions, $2) WHERE match_id = ANY(ARRAY(SELECT id FROM updated))
    )
    SELECT id FROM updated`,
};

/**
 * Returns for each change whether it was written, or its error. A failed batch is retried one change at a time, so that
 * a damaged match does not fail the others.
 */
export async function append(appends: readonly Append[], db: Queryable): Promise<(boolean | Error)[]> {
  try {
    return await appendBatch(appends, db);
  } catch (error) {
    if (appends.length === 1 || isTransient(error)) throw error;
    const retries = appends.map((one) => appendBatch([one], db).catch((fault: unknown) => fault as Error));
    return (await Promise.all(retries)).flat();
  }
}

/** One statement, and so one commit, however many matches. */
async function appendBatch(appends: readonly Append[], db: Queryable): Promise<boolean[]> {
  // Two changes to one match would conflict, so only the first is tried.
  const tried = new Map(appends.toReversed().map((one) => [one.change.row.id, one]));
  const batch = [...tried.values()];
  const rows = JSON.stringify(batch.map(({ change }) => toColumns(change.row)));
  const updated = await db.query<{ id: string }>(APPEND, [rows, JSON.stringify(batch.flatMap(actionColumns))]);
  const written = new Set(updated.map(({ id }) => tried.get(id)));
  return appends.map((one) => written.has(one));
}

function actionColumns({ change: { row, entries, handedOver }, at }: Append): object[] {
  const time = at.toISOString();
  return entries.map(({ seat, origin, action }, place) => {
    const sequence = row.version - entries.length + place + 1;
    const handsOver = handedOver && sequence === row.version;
    const [handed_to, deadline] = handsOver ? [row.awaiting, deadlineOf(row)?.toISOString()] : [];
    return { match_id: row.id, sequence, seat, origin, at: time, action, handed_to, deadline };
  });
}
