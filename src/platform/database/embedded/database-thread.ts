import { rm } from 'node:fs/promises';
import { Worker } from 'node:worker_threads';
import { PeriodicTask } from '../../background/periodic-task.js';
import type { Log } from '../../log.js';
import { SECOND } from '../../time/durations.js';

const RESTART_EVERY = 2 * SECOND;

export interface ThreadOptions {
  readonly directory: string;
  readonly socket: string;
  /** PostgreSQL's own, by name. */
  readonly settings: Record<string, string>;
}

type Message = { started: true } | { failure: string };

/** The thread on which PostgreSQL runs. If it fails, as on a full disk, it is started again until it recovers. */
export class DatabaseThread {
  private worker: Worker | undefined;
  private lastFailure: string | undefined;
  private readonly restarts: PeriodicTask;

  private constructor(
    private readonly options: ThreadOptions,
    private readonly log: Log,
  ) {
    this.restarts = new PeriodicTask('embedded database', RESTART_EVERY, () => this.restartIfEnded(), log);
  }

  static async start(options: ThreadOptions, log: Log): Promise<DatabaseThread> {
    const thread = new DatabaseThread(options, log);
    if (!(await thread.spawn({ isRestart: false }))) {
      throw new Error(`The embedded database in ${options.directory} did not start. ${thread.lastFailure ?? ''}`);
    }
    thread.restarts.start();
    return thread;
  }

  async stop(): Promise<void> {
    await this.restarts.stop();
    const { worker } = this;
    if (!worker) return;
    worker.postMessage('stop');
    await new Promise((resolve) => worker.once('exit', resolve));
  }

  /** Resolves to whether it started. A restart makes no new database, since its folder may only be unmounted. */
  private spawn({ isRestart }: { isRestart: boolean }): Promise<boolean> {
    const worker = new Worker(new URL('thread.js', import.meta.url), {
      workerData: { ...this.options, isRestart },
      resourceLimits: { maxYoungGenerationSizeMb: 3 },
    });
    this.worker = worker;
    return new Promise((resolve) => {
      worker.on('message', (message: Message) => {
        if ('failure' in message) this.noteFailure(message.failure);
        else resolve(true);
      });
      worker.on('error', ({ message }) => this.noteFailure(message));
      worker.on('exit', () => {
        this.worker = undefined;
        resolve(false);
      });
    });
  }

  private async restartIfEnded(): Promise<void> {
    if (this.worker) return;
    await rm(this.options.socket, { force: true });
    if (!(await this.spawn({ isRestart: true }))) return;
    this.lastFailure = undefined;
    this.log.info('The embedded database has recovered');
  }

  private noteFailure(failure: string): void {
    if (this.lastFailure === undefined) this.log.warn({ failure }, 'The embedded database has failed');
    this.lastFailure = failure;
  }
}
