import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Seat } from '../../engine/index.js';
import { Bus } from '../../platform/bus/bus.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import { ApiError, notFound } from '../../platform/errors.js';
import { Time } from '../../platform/time/time.js';
import { nextClockCheck, isOverdue } from '../clocks/clock.js';
import { DowntimeMonitor } from '../clocks/downtime-monitor.js';
import type { MatchChange, MatchRow } from '../match-row.js';
import { ended, NEVER_PLAYED } from '../play/endings.js';
import { MatchCache } from './match-cache.js';
import { MatchLog } from './match-log.js';
import { matchTopic } from './match-topic.js';
import { Replayer } from './replayer.js';

/**
 * Works out the change to a match: returns it, or null for none, or throws a refusal. It is called again on a conflict.
 */
export type Decision = (row: MatchRow, now: Date, db: Queryable) => MatchChange | null | Promise<MatchChange | null>;

export type CommittedMatch = Pick<MatchChange, 'row' | 'game'>;

/** A match counts as in play for this many milliseconds after an action. */
const IN_PLAY_FOR = 200;

/** The one writer of matches. Whatever it returns has been committed. */
@Injectable()
export class MatchWriter {
  private readonly justPlayed = new LRUCache<string, true>({ max: 1000, ttl: IN_PLAY_FOR });
  private readonly listeners: ((row: MatchRow) => void)[] = [];

  constructor(
    private readonly database: Database,
    private readonly log: MatchLog,
    private readonly replayer: Replayer,
    private readonly cache: MatchCache,
    private readonly downtime: DowntimeMonitor,
    private readonly bus: Bus,
    private readonly time: Time,
  ) {}

  /**
   * Tries the cached row and then a freshly read one, both under the optimistic lock, and last takes a row lock. So the
   * usual action is one statement, and an opponent who keeps changing orders cannot starve a move.
   */
  async change(matchId: string, decide: Decision): Promise<CommittedMatch> {
    await this.downtime.catchUp();
    return (
      (await this.tryCachedRow(this.cache.row(matchId), decide)) ??
      (await this.tryFreshRow(matchId, decide)) ??
      (await this.underLock(matchId, decide))
    );
  }

  /** Returns null, having changed nothing, if the row was written since it was read. Under a lock it cannot have been. */
  commit(change: MatchChange, now: Date, db: Queryable): Promise<CommittedMatch | null> {
    const { handedOver, entries, row } = change;
    const hasOutboxEvent = handedOver || row.drawEvents !== null || (entries.length > 0 && row.result !== null);
    const dueAt = earliest(row.dueAt, hasOutboxEvent ? now : nextClockCheck(row));
    return this.commitSwept({ ...change, row: { ...row, dueAt } }, now, db);
  }

  /** `commit` for the sweep, which has handled the outbox itself and sets `dueAt` itself. */
  async commitSwept(change: MatchChange, now: Date, db: Queryable): Promise<CommittedMatch | null> {
    if (!(await this.log.append(change, now, db))) return null;

    const row = { ...change.row, revision: change.row.revision + 1 };
    const { game } = change;
    db.afterCommit(() => {
      if (change.entries.length > 0) this.justPlayed.set(row.id, true);
      this.cache.setRow(row);
      if (game) this.cache.setGame(row.id, game);
      this.bus.publish(matchTopic(row.id));
      for (const listener of this.listeners) listener(row);
    });
    return { row, game };
  }

  /** For commits on this server only. */
  onCommitted(listener: (row: MatchRow) => void): void {
    this.listeners.push(listener);
  }

  /** The matches in which this server is likely to be sent another action at any moment. */
  inPlay(): string[] {
    return [...this.justPlayed.keys()];
  }

  /** In an unrated match outside a tournament, a Host who never sent an action aborts it instead. */
  async wouldLoseOnTime(row: MatchRow, seat: Seat, db: Queryable): Promise<boolean> {
    if (row.terms.rated || row.terms.tournament) return true;
    return (await this.log.lastSentBy(seat, row.id, row.version, db)) !== null;
  }

  /** The end of a match whose bank has run out. */
  async timeOut(row: MatchRow, now: Date, db: Queryable): Promise<MatchChange> {
    if (row.awaiting === null || !this.downtime.isAccountedFor(now)) {
      throw new ApiError('UNAVAILABLE', 'The clocks are being put right after downtime. Try again.', { retryAfter: 1 });
    }
    const loses = await this.wouldLoseOnTime(row, row.awaiting, db);
    const whyAborted = loses ? null : NEVER_PLAYED;
    return ended(
      { ...row, whyAborted },
      { seat: row.awaiting, action: { end: loses ? 'TIMED_OUT' : 'ABORTED' }, origin: 'CLOCK' },
      now,
    );
  }

  /**
   * A cached row may be stale, and only a successful append proves that it is not. So a refusal or "no change" is
   * retried on a fresh row.
   */
  private async tryCachedRow(row: MatchRow | undefined, decide: Decision): Promise<CommittedMatch | null> {
    const now = this.time.now();
    if (row === undefined || isOverdue(row, now)) return null;
    try {
      const change = await decide(row, now, this.database);
      return change && (await this.commit(change, now, this.database));
    } catch (error) {
      if (error instanceof ApiError) return null;
      throw error;
    }
  }

  private async tryFreshRow(matchId: string, decide: Decision): Promise<CommittedMatch | null> {
    const row = await this.replayer.rowToReplay(matchId);
    if (row === null) throw notFound('match of yours');
    const now = this.time.now();
    return isOverdue(row, now) ? null : this.decideAndCommit(row, decide, now, this.database);
  }

  /** An action that comes after the deadline finds the match timed out, whether or not the sweep got there first. */
  private async underLock(matchId: string, decide: Decision): Promise<CommittedMatch> {
    const attempt = async (tx: Queryable): Promise<CommittedMatch | null> => {
      const row = await this.log.lock(matchId, tx);
      if (row === undefined) throw notFound('match of yours');
      const now = this.time.now();
      if (!isOverdue(row, now)) return this.decideAndCommit(row, decide, now, tx);
      // Committed by itself, since the refusal that follows would roll it back.
      await this.commit(await this.timeOut(row, now, tx), now, tx);
      return null;
    };
    for (;;) {
      const outcome = await this.database.transaction(attempt, { urgent: true });
      if (outcome) return outcome;
    }
  }

  private async decideAndCommit(
    row: MatchRow,
    decide: Decision,
    now: Date,
    db: Queryable,
  ): Promise<CommittedMatch | null> {
    const change = await decide(row, now, db);
    return change ? this.commit(change, now, db) : { row };
  }
}

function earliest(a: Date | null, b: Date | null): Date | null {
  return a === null || (b !== null && b < a) ? b : a;
}
