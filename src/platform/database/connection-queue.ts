import fastq from 'fastq';
import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import { endOfTurn } from '../pacing/turn.js';

/** A move's statements follow each other more closely than this. */
const LULL_MS = 3;
const LONGEST_REST_MS = 60;

interface Options {
  readonly atOnce: number;
  /** Whether work that has kept others waiting lets them finish before the next begins. */
  readonly rests: boolean;
}

/** Has work wait for a connection here and not in the pool, where a move's statements would queue behind a whole burst. */
export class ConnectionQueue {
  private readonly queue: fastq.queueAsPromised<() => Promise<void>>;
  private releases = 0;

  constructor(
    private readonly pool: pg.Pool,
    private readonly options: Options,
  ) {
    this.queue = fastq.promise((turn: () => Promise<void>) => turn(), options.atOnce);
    pool.on('release', () => (this.releases += 1));
  }

  get waitingCount(): number {
    return this.queue.length();
  }

  /** Waits for its turn as long as the pool waits for a connection, and then fails in the same way. */
  run<T>(work: () => Promise<T>): Promise<T> {
    const { connectionTimeoutMillis: patience } = this.pool.options;
    return new Promise((resolve, reject) => {
      let isLate = false;
      const giveUp = (): void => {
        isLate = true;
        reject(new Error('timeout exceeded when trying to connect'));
      };
      const timer = patience ? setTimeout(giveUp, patience) : undefined;
      void this.queue.push(async () => {
        clearTimeout(timer);
        if (isLate) return;
        const start = performance.now();
        await endOfTurn(work().then(resolve, reject));
        if (this.options.rests && this.isPoolFull()) await this.restUntilLull(2 * (performance.now() - start));
      });
    });
  }

  private async restUntilLull(atMostMs: number): Promise<void> {
    const end = performance.now() + Math.min(atMostMs, LONGEST_REST_MS);
    let before: number;
    do {
      before = this.releases;
      await sleep(LULL_MS);
    } while ((this.releases > before || this.isPoolFull()) && performance.now() < end);
  }

  private isPoolFull(): boolean {
    const { totalCount, idleCount, waitingCount, options } = this.pool;
    return waitingCount > 0 || totalCount - idleCount === options.max;
  }
}
