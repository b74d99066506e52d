import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Database, type Store } from '../platform/database/database.js';
import { after, MINUTE, SECOND } from '../platform/durations.js';
import { isPassing } from '../platform/errors.js';
import { Log } from '../platform/log.js';
import { Routine } from '../platform/routine.js';
import { Time } from '../platform/time.js';
import { alarmOf, isOverdue } from './clocks/clock.js';
import { Uptime } from './clocks/uptime.js';
import { MatchLog } from './log/match-log.js';
import { Scribe } from './log/scribe.js';
import { amended, type Change, type MatchRow } from './match-row.js';
import { isNewsworthy, newsOf, readHandOvers, type MatchNews } from './news.js';

export type { MatchNews } from './news.js';

/** Runs in the sweep's transaction, so what it writes there is written exactly once. */
export type OutboxHandler = (events: MatchNews[], tx: Store) => Promise<void>;

const SWEEP_EVERY = SECOND;
const BATCH = 100;
const RETRY_AFTER = MINUTE;

/**
 * The match row is a transactional outbox: each append sets `due_at`, and the sweep turns due rows into time-outs and
 * events for the registered handlers. So an action stays one statement, and a crash at any point loses nothing.
 */
@Injectable()
export class Sweep implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly handlers: OutboxHandler[] = [];
  private readonly task: Routine;
  private last: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly database: Database,
    private readonly matches: MatchLog,
    private readonly writer: Scribe,
    private readonly downtime: Uptime,
    private readonly time: Time,
    private readonly log: Log,
  ) {
    // A match in rapid play waits for a pause, since the sweep's lock would hold up its next action.
    this.task = new Routine('sweep', SWEEP_EVERY, () => this.run(this.writer.inPlay()), log);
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
      if (isPassing(error) || due.length === 0) throw error;
      for (const { id } of due) await this.sweepAlone(id);
    }
    return due.length === BATCH;
  }

  /** Retries one match of a failed batch, so that a match which makes a handler throw does not hold up the others. */
  private async sweepAlone(matchId: string): Promise<void> {
    const withRow = (work: (row: MatchRow, tx: Store) => Promise<unknown>): Promise<unknown> =>
      this.database.transaction(async (tx) => {
        const row = await this.matches.lock(matchId, tx);
        return row && work(row, tx);
      });
    try {
      await withRow((row, tx) => this.sweep([row], tx));
    } catch (err) {
      if (isPassing(err)) throw err;
      this.log.error({ err, matchId }, 'A match could not be swept, and will be tried again in a minute');
      const now = this.time.now();
      await withRow((row, tx) => this.matches.append(amended(row, { dueAt: after(now, RETRY_AFTER) }), now, tx));
    }
  }

  private async sweep(due: MatchRow[], tx: Store): Promise<void> {
    if (due.length === 0) return;
    const now = this.time.now();
    const handOvers = await readHandOvers(due, tx);
    const events: MatchNews[] = [];
    const swept: Change[] = [];

    for (const locked of due) {
      const change = isOverdue(locked, now) ? await this.writer.timeOut(locked, now, tx) : amended(locked, {});
      const event = newsOf(change.row, handOvers.get(locked.id) ?? [], now);
      const row = {
        ...change.row,
        sweptVersion: change.row.version,
        reminded: locked.reminded || event.runningLow !== null,
      };
      swept.push({ ...change, row: { ...row, dueAt: alarmOf(row) } });
      if (isNewsworthy(event)) events.push(event);
    }

    await Promise.all(swept.map((change) => this.writer.commitSwept(change, now, tx)));
    if (events.length > 0) for (const handler of this.handlers) await handler(events, tx);
  }
}
