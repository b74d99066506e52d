import { Inject, type OnApplicationBootstrap, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { Jobs } from '../../platform/background/jobs.js';
import { PeriodicTask } from '../../platform/background/periodic-task.js';
import { advisoryLock } from '../../platform/database/advisory-lock.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import type { RunStatus } from '../../platform/database/prisma.js';
import { ApiError } from '../../platform/errors.js';
import { Log } from '../../platform/log.js';
import { after, SECOND } from '../../platform/time/durations.js';
import { Time } from '../../platform/time/time.js';
import type { Workers } from './tasks.js';
import { WorkshopThreads } from './workshop-threads.js';

const SAVE_EVERY = SECOND / 2;
/** A run that has not renewed its lease for this long is taken to have crashed. */
const LEASE = 20 * SECOND;

const UNFINISHED: Where = { status: { in: ['QUEUED', 'RUNNING'] } };

interface RunColumns {
  status?: RunStatus;
  runId?: string;
  aliveAt?: Date;
  finishedAt?: Date;
}

interface Where {
  id?: string;
  authorId?: string;
  status?: RunStatus | { in: RunStatus[] };
  runId?: string;
  aliveAt?: { lt: Date };
}

/** What a runner needs of a Prisma model. */
export interface RunTable<Row, Change> {
  findUniqueOrThrow(args: { where: { id: string } }): Promise<Row>;
  count(args: { where: Where }): Promise<number>;
  updateMany(args: { where: Where & { OR?: Where[] }; data: Change | RunColumns }): Promise<{ count: number }>;
}

export interface Run<Change> {
  readonly workers: Workers;
  /** Notes how far the run has come. The latest note is saved twice a second, and when the run is stopped. */
  readonly note: (progress: Change) => void;
}

/**
 * Does one kind of long work, a run at a time on each server. A run may outlast its job, which then expires and is
 * retried, so a lease on the row decides who runs it: a job that finds the lease held checks again later, and one that
 * finds it expired takes over.
 */
export abstract class Runner<Row, Change extends object>
  implements OnModuleInit, OnApplicationBootstrap, OnModuleDestroy
{
  @Inject(Database) private readonly database!: Database;
  @Inject(Jobs) private readonly jobs!: Jobs;
  @Inject(WorkshopThreads) private readonly threads!: WorkshopThreads;
  @Inject(Log) private readonly log!: Log;
  @Inject(Time) private readonly time!: Time;
  private stopping = false;
  private current: AbortController | undefined;

  protected abstract readonly queueName: string;

  protected abstract table(db: Queryable): RunTable<Row, Change>;

  /** Returns what to write to the row when it is finished. */
  protected abstract work(row: Row, run: Run<Change>): Promise<Change>;

  async onModuleInit(): Promise<void> {
    await this.jobs.declare(this.queueName, { retryLimit: 1000, retryDelay: 2 });
  }

  onApplicationBootstrap(): void {
    this.jobs.work<{ id: string }>(this.queueName, ({ data }) => this.handleJob(data.id));
  }

  onModuleDestroy(): void {
    this.stopping = true;
    this.current?.abort();
  }

  /** Refuses with `message` if `max` runs are unfinished: everyone's, or those of one author. */
  async requireRoom(limit: { max: number; message: string; authorId?: string }, tx: Queryable): Promise<void> {
    await advisoryLock('playtests', tx);
    const unfinished = await this.table(tx).count({ where: { authorId: limit.authorId, ...UNFINISHED } });
    if (unfinished >= limit.max) throw new ApiError('LIMIT_REACHED', limit.message);
  }

  queue(id: string, tx: Queryable): Promise<void> {
    return this.jobs.send(this.queueName, { id }, {}, tx);
  }

  /** Returns false if it had ended. The run, on whichever server, stops when it next saves. */
  async cancel(id: string, tx: Queryable): Promise<boolean> {
    const data = { status: 'CANCELLED', finishedAt: this.time.now() } as const;
    return (await this.table(tx).updateMany({ where: { id, ...UNFINISHED }, data })).count > 0;
  }

  private async handleJob(id: string): Promise<void> {
    const table = this.table(this.database);
    const [now, runId] = [this.time.now(), randomUUID()];
    const claimed = await table.updateMany({
      where: { id, OR: [{ status: 'QUEUED' }, { status: 'RUNNING', aliveAt: { lt: after(now, -LEASE) } }] },
      data: { status: 'RUNNING', runId, aliveAt: now },
    });
    if (claimed.count > 0) await this.run(id, runId);
    if ((await table.count({ where: { id, ...UNFINISHED } })) > 0) {
      await this.jobs.send(this.queueName, { id }, { startAfter: 2, priority: 1 });
    }
  }

  private async run(id: string, runId: string): Promise<void> {
    const table = this.table(this.database);
    const stop = (this.current = new AbortController());
    if (this.stopping) stop.abort();

    let unsaved: Change | undefined;
    const save = async (columns: RunColumns): Promise<void> => {
      const data = { ...unsaved, ...columns };
      unsaved = undefined;
      const { count } = await table.updateMany({ where: { id, runId, status: 'RUNNING' }, data });
      // It has been cancelled, or another run has taken it over.
      if (count === 0) stop.abort();
    };
    const saving = new PeriodicTask(this.queueName, SAVE_EVERY, () => save({ aliveAt: this.time.now() }), this.log);
    const run = { workers: this.threads.workers(stop.signal), note: (progress: Change) => (unsaved = progress) };

    const row = await table.findUniqueOrThrow({ where: { id } });
    saving.start();
    const outcome = await this.work(row, run).catch((err: unknown) => {
      if (!stop.signal.aborted) this.log.error({ err, queue: this.queueName, id }, 'A run failed');
      return null;
    });
    await saving.stop();
    unsaved = outcome ?? unsaved;
    if (!outcome && stop.signal.aborted) await save({ status: 'QUEUED' });
    else await save({ status: outcome ? 'FINISHED' : 'FAILED', finishedAt: this.time.now() });
  }
}
