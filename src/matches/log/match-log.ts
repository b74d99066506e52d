import { Injectable } from '@nestjs/common';
import type { Move, Seat } from '../../engine/index.js';
import { batchedByKey, batchLoaderPerDb, opaqueArray } from '../../platform/database/batching.js';
import { Database, type Statement, type Queryable } from '../../platform/database/database.js';
import type { MatchChange, MatchRow } from '../match-row.js';
import { append } from './append.js';
import { selectRows, toRow, type Columns } from './columns.js';

const READ = { name: 'read-matches', text: `${selectRows()} WHERE m.id = ANY(${opaqueArray('$1', 'uuid')})` };
const LOCK = { name: 'lock-match', text: `${selectRows()} WHERE m.id = $1 FOR NO KEY UPDATE` };

/** Whatever waits for several matches takes them in order of id, so that no two deadlock. */
const LOCK_ACTIVE = {
  name: 'lock-active-matches',
  text: `${selectRows()} WHERE $1 IN (m.first_id, m.second_id) AND m.status = 'ACTIVE' ORDER BY m.id FOR NO KEY UPDATE`,
};

const LOCK_DUE = {
  name: 'lock-due-matches',
  text: `${selectRows()} WHERE m.due_at <= $1 AND m.id <> ALL($3)
    ORDER BY m.due_at LIMIT $2 FOR NO KEY UPDATE SKIP LOCKED`,
};

const LAST_SENT = {
  name: 'last-sent',
  text: `
    SELECT (
      SELECT max(sequence) FROM actions
      WHERE match_id = s."matchId" AND seat = s.seat AND origin = 'REQUEST' AND sequence <= s.version
    ) AS version
    FROM ROWS FROM (json_to_recordset($1) AS (seat seat, "matchId" uuid, version int)) WITH ORDINALITY AS s
    ORDER BY s.ordinality`,
};

/** The match tables. It knows SQL, and nothing of the rules. */
@Injectable()
export class MatchLog {
  readonly read = batchedByKey(
    (ids) => this.select(READ, [ids]),
    (row) => row.id,
  );

  private readonly appendBatched = batchLoaderPerDb(append);
  private readonly findLastSent = batchLoaderPerDb((wanted: readonly object[], db) =>
    db.query<{ version: number | null }>(LAST_SENT, [JSON.stringify(wanted)]),
  );

  constructor(private readonly database: Database) {}

  async lock(id: string, tx: Queryable): Promise<MatchRow | undefined> {
    return (await this.select(LOCK, [id], tx))[0];
  }

  lockActive(hostId: string, tx: Queryable): Promise<MatchRow[]> {
    return this.select(LOCK_ACTIVE, [hostId], tx);
  }

  /** Skips rows that another transaction has locked. */
  lockDue(now: Date, limit: number, except: string[], tx: Queryable): Promise<MatchRow[]> {
    return this.select(LOCK_DUE, [now, limit, except], tx);
  }

  /** Runs a statement built on `selectRows`. */
  async select(statement: Statement, values: unknown[], db: Queryable = this.database): Promise<MatchRow[]> {
    return (await db.query<Columns>(statement, values)).map(toRow);
  }

  /** The move that led to `version`. */
  async moveTo(matchId: string, version: number, db: Queryable): Promise<Move | null> {
    const where = { matchId_sequence: { matchId, sequence: version } };
    return (await db.prisma.action.findUnique({ where, select: { seat: true, action: true } })) as Move | null;
  }

  /** The version that a Host's last own action led to, at or before `version`; null if they have sent none. */
  async lastSentBy(
    seat: Seat,
    matchId: string,
    version: number,
    db: Queryable = this.database,
  ): Promise<number | null> {
    return (await this.findLastSent({ seat, matchId, version }, db)).version;
  }

  /**
   * Returns false, having changed nothing, if the row has been written since it was read. Concurrent appends through
   * the same connection pool or transaction are batched into one statement.
   */
  append(change: MatchChange, at: Date, db: Queryable): Promise<boolean> {
    return this.appendBatched({ change, at }, db);
  }
}
