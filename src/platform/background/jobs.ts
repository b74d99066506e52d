import { setTimeout as sleep } from 'node:timers/promises';
import PgBoss from 'pg-boss';
import { advisoryLock } from '../database/advisory-lock.js';
import type { Database, Queryable } from '../database/database.js';
import type { Log } from '../log.js';
import { MINUTE, SECOND } from '../time/durations.js';
import { PeriodicTask } from './periodic-task.js';

export type QueueOptions = Omit<PgBoss.Queue, 'name'>;
export type SendOptions = Omit<PgBoss.SendOptions, 'db'>;
export type Job<Data> = PgBoss.JobWithMetadata<Data>;

const POLL_MS = SECOND;
const EXPIRY_CHECK_MS = 10 * SECOND;
const MAINTENANCE_MS = 10 * MINUTE;
const STOP_GRACE_MS = 10 * SECOND;
/**
 * A job's data may be personal, so it is cleared as the job ends. The row stays for 12 hours, which deduplicates its
 * id.
 */
const END_JOB = {
  name: 'end-job',
  text: `
    UPDATE pgboss.job SET state = $3, completed_on = now(), data = NULL, output = NULL
    WHERE name = $1 AND id = $2 AND state = 'active'`,
};

/**
 * Durable background work, done at least once. Delays and expiry follow the database's clock.
 *
 * pg-boss keeps the queues, but the workers are ours: its own wait for a whole batch, and leave a rejection
 * unhandled if the database goes away as a job ends.
 */
export class Jobs {
  private readonly boss: PgBoss;
  private readonly maintenance: PeriodicTask[];
  private readonly workers = new Map<string, PeriodicTask>();
  private readonly inFlight = new Set<Promise<void>>();

  private constructor(
    private readonly database: Database,
    private readonly log: Log,
  ) {
    const executeSql: PgBoss.Db['executeSql'] = (text, values) => database.execute(text, values);
    // Nothing reads pg-boss's archive, so each maintenance run deletes what the one before put there.
    this.boss = new PgBoss({ db: { executeSql }, supervise: false, schedule: false, deleteAfterSeconds: 1 });
    this.maintenance = [
      new PeriodicTask('job expiry', EXPIRY_CHECK_MS, () => this.boss.expire(), log),
      new PeriodicTask('job tidying', MAINTENANCE_MS, () => this.boss.maintain(), log),
    ];
  }

  static async open(database: Database, log: Log): Promise<Jobs> {
    const jobs = new Jobs(database, log);
    await jobs.boss.start();
    for (const task of jobs.maintenance) task.start();
    return jobs;
  }

  /** Creates a queue or updates its options. A job unfinished after `expireInSeconds` (60) counts as failed. */
  async declare(queue: string, options: QueueOptions = {}): Promise<void> {
    const definition = { name: queue, expireInSeconds: 60, ...options };
    await this.database.transaction(async (tx) => {
      // Two servers that create queues at once would deadlock.
      await advisoryLock('queues', tx);
      const boss = new PgBoss({ db: toBossDb(tx) });
      await boss.createQueue(queue, definition);
      await boss.updateQueue(queue, definition);
    });
  }

  /** Given a transaction, the job exists only if that commits. */
  async send(queue: string, data: object, options: SendOptions = {}, tx: Queryable = this.database): Promise<void> {
    await this.boss.send(queue, data, { ...options, db: toBossDb(tx) });
    tx.afterCommit(() => this.workers.get(queue)?.wake());
  }

  /** `send` for several jobs that may start at once, in one statement. */
  async sendAll(jobs: { queue: string; data: object }[], tx: Queryable): Promise<void> {
    if (jobs.length === 0) return;
    const rows = jobs.map(({ queue, data }) => ({ name: queue, data }));
    await this.boss.insert(rows, { db: toBossDb(tx) });
    tx.afterCommit(() => {
      for (const { queue } of jobs) this.workers.get(queue)?.wake();
    });
  }

  /** A handler that throws fails its job, which is then retried as the queue's options say. */
  work<Data>(queue: string, handler: (job: Job<Data>) => Promise<unknown>, { concurrency = 1 } = {}): void {
    let free = concurrency;
    const fill = async (): Promise<void> => {
      if (free === 0) return;
      for (const job of await this.boss.fetch<Data>(queue, { batchSize: free, includeMetadata: true })) {
        free -= 1;
        const run = this.run(job, handler).then(() => {
          this.inFlight.delete(run);
          free += 1;
          worker.wake();
        });
        this.inFlight.add(run);
      }
    };
    const worker = new PeriodicTask(`queue ${queue}`, POLL_MS, fill, this.log);
    this.workers.set(queue, worker);
    worker.start().wake();
  }

  /** Takes no more jobs, and gives those in flight a while to end. Sending still works. */
  async stop(): Promise<void> {
    await Promise.all([...this.maintenance, ...this.workers.values()].map((task) => task.stop()));
    await Promise.race([Promise.all(this.inFlight), sleep(STOP_GRACE_MS, undefined, { ref: false })]);
  }

  private async run<Data>(job: Job<Data>, handler: (job: Job<Data>) => Promise<unknown>): Promise<void> {
    const about = { queue: job.name, job: job.id };
    let state = 'completed';
    try {
      await handler(job);
    } catch (err) {
      this.log.warn({ err, ...about }, 'A job failed');
      state = job.retryCount < job.retryLimit ? 'retry' : 'failed';
    }
    try {
      if (state === 'retry') await this.boss.fail(job.name, job.id);
      else await this.database.query(END_JOB, [job.name, job.id, state]);
    } catch (err) {
      this.log.warn({ err, ...about }, 'The end of a job was not recorded, so it will expire and be retried');
    }
  }
}

function toBossDb(db: Queryable): PgBoss.Db {
  return { executeSql: async (text, values) => ({ rows: await db.query({ name: '', text }, values) }) };
}
