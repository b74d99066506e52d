import { isTransient } from '../errors.js';
import type { Log } from '../log.js';

/** A task that runs `intervalMs` after its last run ended, or when woken, and never overlaps itself. */
export class PeriodicTask {
  private started = false;
  private woken = false;
  private waitingForDatabase = false;
  private timer: NodeJS.Timeout | undefined;
  private running: Promise<void> | undefined;

  constructor(
    private readonly name: string,
    private readonly intervalMs: number,
    private readonly work: () => Promise<unknown>,
    private readonly log: Log,
  ) {}

  /** The first run comes after one interval; `wake` brings it forward. */
  start(): this {
    this.started = true;
    this.schedule();
    return this;
  }

  /** Runs now or, if a run is in flight, once more straight after it. Does nothing unless started. */
  wake(): void {
    if (!this.started) return;
    this.woken = this.running !== undefined;
    this.running ??= this.run().then(() => {
      this.running = undefined;
      if (this.woken) this.wake();
      else this.schedule();
    });
  }

  /** Resolves when the run in flight has ended. */
  async stop(): Promise<void> {
    this.started = false;
    clearTimeout(this.timer);
    await this.running;
  }

  private schedule(): void {
    clearTimeout(this.timer);
    if (this.started) this.timer = setTimeout(this.wake.bind(this), this.intervalMs).unref();
  }

  private async run(): Promise<void> {
    clearTimeout(this.timer);
    try {
      // Deferred, so that work which wakes its own task finds it running.
      await Promise.resolve().then(this.work);
      this.waitingForDatabase = false;
    } catch (err) {
      const transient = isTransient(err);
      if (!transient) this.log.error({ err, routine: this.name }, 'A routine failed, and will run again');
      else if (!this.waitingForDatabase) this.log.warn({ err, routine: this.name }, 'Waiting for the database');
      this.waitingForDatabase = transient;
    }
  }
}
