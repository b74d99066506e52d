// Measures the server's processor time for a `play` that answers with the whole table, with GRAPHQL_FAST_PATH on and off.
// Usage: npm run bench:fast-path
import { once } from 'node:events';
import { Ours } from './ours/ours.js';
import { cleanUp } from './support/clean-up.js';
import { CONCURRENCY, mapConcurrently } from './support/concurrency.js';
import { cyclic } from './support/cyclic.js';
import { Database } from './support/database.js';
import { median, sum } from './support/statistics.js';

const WARM_UP_ROUNDS = 4;
const ROUNDS = 8;
const MATCHES_PER_ROUND = 2 * CONCURRENCY;

/** In microseconds, over all of the server's threads. */
async function cpuTime({ server: { child } }: Ours): Promise<number> {
  child.send('cpu');
  const [{ user, system }] = (await once(child, 'message')) as [NodeJS.CpuUsage];
  return user + system;
}

/** Plays matches to their end. The time for an action includes its share of the fetches at hand-overs. */
async function microsecondsPerAction(ours: Ours): Promise<number> {
  const matches = await mapConcurrently(MATCHES_PER_ROUND, () => ours.createMatch());
  const before = await cpuTime(ours);
  const sent = await mapConcurrently(matches.length, async (index) => (await cyclic(matches, index).play()).sent);
  await ours.waitUntilIdle();
  return ((await cpuTime(ours)) - before) / sum(sent);
}

try {
  const start = async (fastPath: boolean): Promise<{ ours: Ours; times: number[] }> => ({
    ours: await Ours.start(await Database.start(), { fastPath, reportsCpu: true }),
    times: [],
  });
  const [on, off] = [await start(true), await start(false)];
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    // Both at once, so that whatever else the machine does slows them alike.
    await Promise.all(
      [on, off].map(async ({ ours, times }) => {
        const time = await microsecondsPerAction(ours);
        if (round >= 0) times.push(time);
      }),
    );
  }

  for (const [name, { times }] of Object.entries({ on, off })) {
    console.log(
      `${name.padEnd(4)}${median(times).toFixed(0)} µs an action; by round: ${times.map(Math.round).join(' ')}`,
    );
  }
  console.log(`The fast path saves ${(100 * (1 - median(on.times) / median(off.times))).toFixed(1)}%.`);
} finally {
  await cleanUp();
}
