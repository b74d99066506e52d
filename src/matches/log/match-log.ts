import { Injectable } from '@nestjs/common';
import type { Move, Seat } from '../../engine/index.js';
import { batched, opaqueArray } from '../../platform/batched.js';
import { Database, type Statement, type Store } from '../../platform/database/database.js';
import { deadlineOf } from '../clocks/clock.js';
import type { Change, MatchRow } from '../match-row.js';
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
  text: `${selectRows()} WHERE m.due_at <= $1 ORDER BY m.due_at LIMIT $2 FOR NO KEY UPDATE SKIP LOCKED`,
};

/** Moves the match row and appends to its log, or does neither if the row is no longer at revision $2. */
const APPEND = {
  name: 'append',
  text: `
    WITH moved AS (
      UPDATE matches SET
        revision = revision + 1, version = $3, awaiting = $4, deadline = $5, due_at = $6,
        first_bank = $7, second_bank = $8, clock_runs_from = $9, first_vacation_until = $10, second_vacation_until = $11,
        reminded = $12, swept_version = $13, draw_offer = $14, orders = $15,
        status = $16, winner = $17, reason = $18, finished_at = $19
      WHERE id = $1 AND revision = $2
      RETURNING id
    ), appended AS (
      INSERT INTO actions (match_id, at, sequence, seat, origin, action, handed_to, deadline)
      SELECT moved.id, $20, e.*, CASE WHEN e.handed_to IS NOT NULL THEN $5::timestamptz END
      FROM moved, json_to_recordset($21) AS e(sequence int, seat seat, origin origin, action jsonb, handed_to seat)
    )
    SELECT id FROM moved`,
};

/** The match tables. It knows SQL, and nothing of the rules. */
@Injectable()
export class MatchLog {
  readonly read = batched(
    (ids) => this.select(READ, [ids]),
    (row) => row.id,
  );

  constructor(private readonly database: Database) {}

  async lock(id: string, tx: Store): Promise<MatchRow | undefined> {
    return (await this.select(LOCK, [id], tx))[0];
  }

  lockActive(hostId: string, tx: Store): Promise<MatchRow[]> {
    return this.select(LOCK_ACTIVE, [hostId], tx);
  }

  /** Passes over those that another server holds. */
  lockDue(now: Date, most: number, tx: Store): Promise<MatchRow[]> {
    return this.select(LOCK_DUE, [now, most], tx);
  }

  /** Runs a statement built on `selectRows`. */
  async select(statement: Statement, values: unknown[], store: Store = this.database): Promise<MatchRow[]> {
    return (await store.query<Columns>(statement, values)).map(toRow);
  }

  /** The move that led to `version`. */
  async moveTo(matchId: string, version: number, store: Store): Promise<Move | null> {
    const where = { matchId_sequence: { matchId, sequence: version } };
    return (await store.prisma.action.findUnique({ where, select: { seat: true, action: true } })) as Move | null;
  }

  /** The version that a Host's last own action led to, at or before `version`; null if they have sent none. */
  async lastSentBy(seat: Seat, matchId: string, version: number, store: Store = this.database): Promise<number | null> {
    const last = await store.prisma.action.findFirst({
      where: { matchId, seat, origin: 'REQUEST', sequence: { lte: version } },
      orderBy: { sequence: 'desc' },
      select: { sequence: true },
    });
    return last?.sequence ?? null;
  }

  /** One statement. Returns false, having changed nothing, if the row has been written since `row` was read. */
  async append({ row, entries, handedOver }: Change, now: Date, store: Store): Promise<boolean> {
    const logged = entries.map((entry, place) => {
      const sequence = row.version - entries.length + place + 1;
      return { ...entry, sequence, handed_to: handedOver && sequence === row.version ? row.awaiting : null };
    });
    // prettier-ignore
    const moved = await store.query(APPEND, [
      row.id, row.revision, row.version, row.awaiting, deadlineOf(row), row.dueAt,
      row.banks.FIRST, row.banks.SECOND, row.clockRunsFrom, row.vacationUntil.FIRST, row.vacationUntil.SECOND,
      row.reminded, row.sweptVersion, row.drawOffer, JSON.stringify(row.orders),
      row.result ? 'FINISHED' : 'ACTIVE', row.result?.winner, row.result?.reason, row.finishedAt,
      now, JSON.stringify(logged),
    ]);
    return moved.length > 0;
  }
}
