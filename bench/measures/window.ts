import { mapConcurrently, CONCURRENCY } from '../support/concurrency.js';
import type { Contender, ContenderMatch } from '../support/contender.js';
import { Database } from '../support/database.js';
import { mean, percentile } from '../support/statistics.js';

/** Matches are made for this much more than the best pace so far. */
const HEADROOM = 1.5;

/** What one window of load measured. */
export interface WindowResult {
  readonly seconds: number;
  /** Actions per second. */
  readonly rate: number;
  /** In milliseconds. */
  readonly p99: number;
  /** Bytes per action; NaN on the embedded database. */
  readonly wal: number;
  /** The mean number of actions sent in a match that finished. */
  readonly matchLength: number;
}

interface Timings {
  readonly latencies: number[];
  /** In seconds. */
  readonly elapsed: number;
}

/** Puts one server under load, a window at a time. */
export class Load {
  #matchesPerSecond = 0;

  constructor(readonly contender: Contender) {}

  /** Plays for `seconds` in all, which also finds the pace. */
  async warmUp(seconds: number): Promise<void> {
    for (let left = seconds; left > 0.1;) left -= (await this.window(left)).seconds;
  }

  /** The matches are made before the clock starts. With a `profileFile`, the timed part is profiled. */
  async window(seconds: number, profileFile?: string): Promise<WindowResult> {
    const { contender } = this;
    const wanted = 2 * CONCURRENCY + Math.ceil(HEADROOM * this.#matchesPerSecond * seconds);
    const matches = await mapConcurrently(wanted, () => contender.createMatch());
    await contender.waitUntilIdle?.();

    const walBefore = await this.#walBytes();
    const play = (): Promise<Timings> => this.#play(matches, seconds);
    const { latencies, elapsed } = await (profileFile && contender.profiled
      ? contender.profiled(profileFile, play)
      : play());
    await contender.waitUntilIdle?.();
    const wal = (await this.#walBytes()) - walBefore;

    for (const match of matches) match.leave?.();
    await contender.waitUntilIdle?.();
    const lengths = matches.filter((match) => match.isOver).map((match) => match.sent);
    this.#matchesPerSecond = Math.max(this.#matchesPerSecond, lengths.length / elapsed);
    return {
      seconds: elapsed,
      rate: latencies.length / elapsed,
      p99: percentile(latencies, 0.99),
      wal: wal / latencies.length,
      matchLength: mean(lengths),
    };
  }

  #walBytes(): Promise<number> {
    const { database } = this.contender;
    return database instanceof Database ? database.walBytes() : Promise.resolve(NaN);
  }

  /** Ends early if the matches run out, so that the concurrency is the same throughout. */
  async #play(matches: ContenderMatch[], seconds: number): Promise<Timings> {
    const latencies: number[] = [];
    const waiting = [...matches];
    const start = performance.now();
    let end = start + 1000 * seconds;

    await mapConcurrently(CONCURRENCY, async () => {
      let match = waiting.shift();
      while (performance.now() < end) {
        if (match === undefined) end = 0;
        else if (match.isOver) match = waiting.shift();
        else latencies.push(await match.act());
      }
    });
    await this.contender.waitUntilDurable?.(matches.filter((match) => match.sent > 0));
    return { latencies, elapsed: (performance.now() - start) / 1000 };
  }
}
