import { inLanes, LANES } from '../support/lanes.mjs';
import { mean, percentile } from '../support/statistics.mjs';

/** Matches are made for this much more than the best pace so far. */
const HEADROOM = 1.5;

/**
 * Puts one server under load, a window at a time.
 *
 * A contender has a `database` and `createMatch()`. If it needs them it also has `durable(matches)`, which waits until
 * the database holds their moves, and `atRest()`, which waits for work that follows a request. A match has `sent`,
 * `isOver`, `act()` and perhaps `leave()`.
 */
export class Load {
  #matchesPerSecond = 0;

  constructor(contender) {
    this.contender = contender;
  }

  /** Plays for `seconds` in all, which also finds the pace. */
  async warmUp(seconds) {
    for (let left = seconds; left > 0.1;) left -= (await this.window(left)).seconds;
  }

  /** The matches are made before the clock starts. `around` wraps the timed part. */
  async window(seconds, around = (play) => play()) {
    const { contender } = this;
    const wanted = 2 * LANES + Math.ceil(HEADROOM * this.#matchesPerSecond * seconds);
    const matches = await inLanes(wanted, () => contender.createMatch());
    await contender.atRest?.();

    const walBefore = await contender.database.walBytes();
    const { latencies, elapsed } = await around(() => this.#play(matches, seconds));
    await contender.atRest?.();
    const wal = (await contender.database.walBytes()) - walBefore;

    for (const match of matches) match.leave?.();
    await contender.atRest?.();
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

  /** Ends early if the matches run out, so that every lane is busy throughout. */
  async #play(matches, seconds) {
    const latencies = [];
    const waiting = [...matches];
    const start = performance.now();
    let end = start + 1000 * seconds;

    await inLanes(LANES, async () => {
      let match = waiting.shift();
      while (performance.now() < end) {
        if (!match.isOver) latencies.push(await match.act());
        else if (waiting.length > 0) match = waiting.shift();
        else end = 0;
      }
    });
    await this.contender.durable?.(matches.filter((match) => match.sent > 0));
    return { latencies, elapsed: (performance.now() - start) / 1000 };
  }
}
