import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { PeriodicTask } from '../../platform/background/periodic-task.js';
import { Bus } from '../../platform/bus/bus.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import { SHORTEST_OUTAGE, StorageMonitor } from '../../platform/database/storage-monitor.js';
import { isTransient } from '../../platform/errors.js';
import { Log } from '../../platform/log.js';
import { after, between, HOUR, SECOND } from '../../platform/time/durations.js';
import { Time } from '../../platform/time/time.js';
import { matchTopic } from '../log/match-topic.js';
import { afterClockTime, clockTimeBetween } from './weekends.js';

const BEAT_EVERY = SECOND / 2;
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

/** Those of the matches $3 whose clock was due to run between $1 and $2. */
const LOCK_CLOCKS = {
  name: 'lock-clocks',
  text: `
    SELECT id, clock_runs_from AS "runsFrom", deadline,
      CASE awaiting WHEN 'FIRST' THEN first_weekend_zone ELSE second_weekend_zone END AS zone
    FROM matches WHERE id = ANY($3) AND deadline > $1 AND clock_runs_from < $2
    ORDER BY id FOR NO KEY UPDATE`,
};

const MOVE_CLOCKS = {
  name: 'move-clocks',
  text: `
    UPDATE matches m SET clock_runs_from = c."runsFrom", deadline = c.deadline, revision = revision + 1
    FROM json_to_recordset($1) AS c(id uuid, "runsFrom" timestamptz, deadline timestamptz) WHERE m.id = ANY(ARRAY[c.id])`,
};

interface RunningClock {
  readonly id: string;
  readonly runsFrom: Date;
  readonly deadline: Date;
  readonly zone: string | null;
}

/** Puts a clock back by what it counted during an outage. */
function refunded({ id, runsFrom, deadline, zone }: RunningClock, from: Date, to: Date): RunningClock {
  const lost = clockTimeBetween(runsFrom > from ? runsFrom : from, to, zone);
  return { id, zone, runsFrom: afterClockTime(runsFrom, lost, zone), deadline: afterClockTime(deadline, lost, zone) };
}

/** Keeps a heartbeat in the database while actions can be stored, and refunds any gap in it to the clocks. */
@Injectable()
export class DowntimeMonitor implements OnModuleInit, OnModuleDestroy {
  private lastBeat = new Date(0);
  private beating: Promise<void> | undefined;
  private readonly task: PeriodicTask;

  constructor(
    private readonly database: Database,
    private readonly storage: StorageMonitor,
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
    return !this.storage.hasDiskFailed && between(this.lastBeat, now) < SHORTEST_OUTAGE;
  }

  /** Refunds any outstanding downtime. Usually there is none, and it returns at once. */
  async catchUp(): Promise<void> {
    while (!this.isAccountedFor(this.time.now())) await this.beat();
  }

  private beat(): Promise<void> {
    return (this.beating ??= this.recordBeat().finally(() => (this.beating = undefined)));
  }

  private async recordBeat(): Promise<void> {
    await this.storage.check();
    const now = this.time.now();
    const unbroken = await this.database.query(BEAT, [now, after(now, -SHORTEST_OUTAGE)]);
    const options = { timeoutMs: REFUND_TIMEOUT, urgent: true };
    this.lastBeat =
      unbroken.length > 0 ? now : await this.database.transaction((tx) => this.refundDowntime(tx), options);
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
        const clocks = await tx.query<RunningClock>(LOCK_CLOCKS, [last.aliveAt, now, ids]);
        await tx.query(MOVE_CLOCKS, [JSON.stringify(clocks.map((clock) => refunded(clock, last.aliveAt, now)))]);
        matches.push(...clocks);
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
