import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { PeriodicTask } from '../../platform/background/periodic-task.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import { isTransient } from '../../platform/errors.js';
import { Log } from '../../platform/log.js';
import { after, MINUTE, SECOND } from '../../platform/time/durations.js';
import { Time } from '../../platform/time/time.js';
import { nextClockCheck, isOverdue } from '../clocks/clock.js';
import { DowntimeMonitor } from '../clocks/downtime-monitor.js';
import { MatchLog } from '../log/match-log.js';
import { MatchWriter } from '../log/match-writer.js';
import { amended, type MatchChange, type MatchRow } from '../match-row.js';
import { hasContent, outboxEventOf, readHandOvers, type OutboxEvent } from './outbox-event.js';

export type { OutboxEvent } from './outbox-event.js';

/** Runs in the sweep's transaction, so what it writes there is written exactly once. */
export type OutboxHandler = (events: OutboxEvent[], tx: Queryable) => Promise<void>;

const SWEEP_EVERY = SECOND;
const BATCH = 100;
const RETRY_AFTER = MINUTE;

/**
 * The match row is a transactional outbox: each append sets `due_at`, and the sweep turns due rows into time-outs and
 * events for the registered handlers. So an action stays one statement, and a crash at any point loses nothing.
 */
@Injectable()
export class OutboxSweeper implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly handlers: OutboxHandler[] = [];
  private readonly task: PeriodicTask;
  private last: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly database: Database,
    private readonly matches: MatchLog,
    private readonly writer: MatchWriter,
    private readonly downtime: DowntimeMonitor,
    private readonly time: Time,
    private readonly log: Log,
  ) {
    // A match in rapid play waits for a pause, since the sweep's lock would hold up its next action.
    this.task = new PeriodicTask('sweep', SWEEP_EVERY, () => this.run(this.writer.inPlay()), log);
  }

  /** Call it in `onModuleInit`: the first sweep comes after that. */
  register(handler: OutboxHandler): void {
    this.handlers.push(handler);
  }

  onApplicationBootstrap(): void {
    this.task.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.task.stop();
  }

  /** Sweeps whatever is due, once any run in flight has ended. */
  run(except: string[] = []): Promise<void> {
    const run = this.last.then(async () => {
      while (await this.sweepBatch(except));
    });
    this.last = run.catch(() => undefined);
    return run;
  }

  /** Returns whether more may be due. */
  private async sweepBatch(except: string[]): Promise<boolean> {
    await this.downtime.catchUp();
    let due: MatchRow[] = [];
    try {
      await this.database.transaction(async (tx) => {
        due = await this.matches.lockDue(this.time.now(), BATCH, except, tx);
        await this.sweep(due, tx);
      });
    } catch (error) {
      if (isTransient(error) || due.length === 0) throw error;
      for (const { id } of due) await this.sweepAlone(id);
    }
    return due.length === BATCH;
  }

  /** Retries one match of a failed batch, so that a match which makes a handler throw does not hold up the others. */
  private async sweepAlone(matchId: string): Promise<void> {
    const withRow = (work: (row: MatchRow, tx: Queryable) => Promise<unknown>): Promise<unknown> =>
      this.database.transaction(async (tx) => {
        const row = await this.matches.lock(matchId, tx);
        return row && work(row, tx);
      });
    try {
      await withRow((row, tx) => this.sweep([row], tx));
    } catch (err) {
      if (isTransient(err)) throw err;
      this.log.error({ err, matchId }, 'A match could not be swept, and will be tried again in a minute');
      const now = this.time.now();
      await withRow((row, tx) => this.matches.append(amended(row, { dueAt: after(now, RETRY_AFTER) }), now, tx));
    }
  }

  private async sweep(due: MatchRow[], tx: Queryable): Promise<void> {
    if (due.length === 0) return;
    const now = this.time.now();
    const handOvers = await readHandOvers(due, tx);
    const events: OutboxEvent[] = [];
    const swept: MatchChange[] = [];

    for (const locked of due) {
      const change = isOverdue(locked, now) ? await this.writer.timeOut(locked, now, tx) : amended(locked, {});
      const event = outboxEventOf(change.row, handOvers.get(locked.id) ?? [], now);
      const row = {
        ...change.row,
        sweptVersion: change.row.version,
        drawEvents: null,
        reminded: locked.reminded || event.runningLow !== null,
      };
      swept.push({ ...change, row: { ...row, dueAt: nextClockCheck(row) } });
      if (hasContent(event)) events.push(event);
    }

    await Promise.all(swept.map((change) => this.writer.commitSwept(change, now, tx)));
    if (events.length > 0) for (const handler of this.handlers) await handler(events, tx);
  }
}
