// Measures each level of the bot against the normal one, with the starter decks of each set.
// Usage: npm run bench:bot [-- DEALS [LEVEL [core|second]]], where DEALS is 208 unless given: 13 for each pair of decks.
import { threadPool } from '../src/platform/background/thread-pool.js';
import { winRateOf } from '../src/workshop/win-rate.js';
import type { Duel, Dueled } from './bot/duel.js';
import { formatNumber, formatWinRate } from './support/report.js';
import { mean, percentile } from './support/statistics.js';

const HARD_TARGET = { rate: 0.65, milliseconds: 200 };
/** One for each pair of decks. They are played one at a time, since threads that share a core slow each other down. */
const TIMED_DEALS = 16;

const [deals = '208', onlyLevel, onlySet] = process.argv.slice(2);
const threads = threadPool<Duel, Dueled>(new URL('bot/duel.js', import.meta.url));

for (const level of ['RANDOM', 'EASY', 'HARD'] as const) {
  for (const set of ['core', 'second'] as const) {
    if (level !== (onlyLevel ?? level) || set !== (onlySet ?? set)) continue;
    const play = (number: number): Promise<Dueled> => threads.run({ level, set, number });
    const numbers = [...Array(Number(deals)).keys()];
    const timed: Dueled[] = [];
    for (const number of numbers.slice(0, TIMED_DEALS)) timed.push(await play(number));
    const duels = [...timed, ...(await Promise.all(numbers.slice(TIMED_DEALS).map(play)))];

    const winRate = winRateOf(duels.flatMap(({ won }) => won));
    const times = timed.flatMap(({ milliseconds }) => milliseconds);
    const [usual, slow] = [mean(times), percentile(times, 0.99)];
    console.log(`${level}, ${set} set: wins ${formatWinRate(winRate)}.`);
    console.log(
      `  A decision takes ${formatNumber(usual)} ms on average, and 99 in 100 under ${formatNumber(slow)} ms.`,
    );
    if (level === 'HARD' && ((winRate.rate ?? 0) < HARD_TARGET.rate || usual > HARD_TARGET.milliseconds))
      process.exitCode = 1;
  }
}
await threads.destroy();
