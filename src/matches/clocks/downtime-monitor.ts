import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { PeriodicTask } from '../../platform/background/periodic-task.js';
import { Bus } from '../../platform/bus/bus.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import { isTransient } from '../../platform/errors.js';
import { Log } from '../../platform/log.js';
import { after, between, HOUR, SECOND } from '../../platform/time/durations.js';
import { Time } from '../../platform/time/time.js';
import { matchTopic } from '../log/match-topic.js';

const BEAT_EVERY = SECOND / 2;
/** If no server has written the heartbeat for this long, that was downtime. */
const SHORTEST_OUTAGE = 2 * SECOND;
/** Small enough that no statement hits the database timeout. */
const MATCHES_PER_STATEMENT = 1000;
const REFUND_TIMEOUT = HOUR;

const BEAT = {
  name: 'beat',
  text: 'UPDATE heartbeat SET alive_at = GREATEST(alive_at, $1) WHERE alive_at > $2 RETURNING id',
};

const LOCK_HEARTBEAT = {
  name: 'lock-heartbeat',
  text: `
    INSERT INTO heartbeat AS h (id, alive_at) VALUES (1, $1)
    ON CONFLICT (id) DO UPDATE SET alive_at = h.alive_at
    RETURNING alive_at AS "aliveAt"`,
};

const RUNNING = { name: 'running-matches', text: 'SELECT id FROM matches WHERE due_at IS NOT NULL ORDER BY id' };

/**
 * Extends each clock of the matches $3 by the time that it ran between $1 and $2. The interval is in seconds, so that
 * daylight saving cannot affect it.
 */
const REFUND = {
  name: 'refund-downtime',
  text: `
    WITH ran AS (
      SELECT id, make_interval(secs => extract(epoch FROM $2::timestamptz - GREATEST($1, clock_runs_from))) AS lost
      FROM matches
      WHERE id = ANY($3) AND deadline > $1 AND clock_runs_from < $2
      ORDER BY id FOR NO KEY UPDATE
    )
    UPDATE matches m
    SET clock_runs_from = clock_runs_from + lost, deadline = deadline + lost, revision = revision + 1
    FROM ran WHERE m.id = ran.id
    RETURNING m.id`,
};

/** Keeps a heartbeat in the database, detects gaps in it, and refunds that downtime to the clocks. */
@Injectable()
export class DowntimeMonitor implements OnModuleInit, OnModuleDestroy {
  private lastBeat = new Date(0);
  private beating: Promise<void> | undefined;
  private readonly task: PeriodicTask;

  constructor(
    private readonly database: Database,
    private readonly bus: Bus,
    private readonly time: Time,
    private readonly log: Log,
  ) {
    this.task = new PeriodicTask('heartbeat', BEAT_EVERY, () => this.beat(), log);
  }

  async onModuleInit(): Promise<void> {
    // Another server may hold the lock for a long refund, which is no reason not to start.
    await this.beat().catch((error: unknown) => {
      if (!isTransient(error)) throw error;
    });
    this.task.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.task.stop();
  }

  /** Whether all downtime before `now` has been refunded. No match may be timed out unless it has. */
  isAccountedFor(now: Date): boolean {
    return between(this.lastBeat, now) < SHORTEST_OUTAGE;
  }

  /** Refunds any outstanding downtime. Usually there is none, and it returns at once. */
  async catchUp(): Promise<void> {
    while (!this.isAccountedFor(this.time.now())) await this.beat();
  }

  private beat(): Promise<void> {
    return (this.beating ??= this.recordBeat().finally(() => (this.beating = undefined)));
  }

  private async recordBeat(): Promise<void> {
    const now = this.time.now();
    const unbroken = await this.database.query(BEAT, [now, after(now, -SHORTEST_OUTAGE)]);
    if (unbroken.length > 0) this.lastBeat = now;
    else
      this.lastBeat = await this.database.transaction((tx) => this.refundDowntime(tx), { timeoutMs: REFUND_TIMEOUT });
  }

  /** The lock on the heartbeat's row makes the refund happen once, however many servers restart together. */
  private async refundDowntime(tx: Queryable): Promise<Date> {
    const [last] = await tx.query<{ aliveAt: Date }>(LOCK_HEARTBEAT, [this.time.now()]);
    const now = this.time.now();
    if (last && between(last.aliveAt, now) >= SHORTEST_OUTAGE) {
      const running = (await tx.query<{ id: string }>(RUNNING, [])).map(({ id }) => id);
      const matches: { id: string }[] = [];
      for (let start = 0; start < running.length; start += MATCHES_PER_STATEMENT) {
        const ids = running.slice(start, start + MATCHES_PER_STATEMENT);
        matches.push(...(await tx.query<{ id: string }>(REFUND, [last.aliveAt, now, ids])));
      }
      tx.afterCommit(() => {
        this.log.info({ since: last.aliveAt, matches: matches.length }, 'Gave downtime back to the clocks');
        for (const { id } of matches) this.bus.publish(matchTopic(id));
      });
    }
    // The time is read again, or a long refund would itself look like downtime.
    const done = this.time.now();
    await tx.query(BEAT, [done, new Date(0)]);
    return done;
  }
}
