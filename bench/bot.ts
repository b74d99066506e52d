// Measures the bot's strength and speed, and the balance of the starter decks.
// Usage: npm run bench:bot [-- MATCHES], where MATCHES is the length of the balance run (10,000 unless given).
import { starterDecks as decks } from '../scripts/support/core-set.js';
import { chooseAction } from '../src/bots/bot/index.js';
import { playOut, type Player } from '../src/bots/play-out.js';
import { runSimulation } from '../src/bots/playtests/simulation.js';
import { winRateOf, type WinRate } from '../src/bots/playtests/win-rate.js';
import { randomAction } from '../src/bots/random-player.js';
import { seededRandom } from '../src/bots/random.js';
import { bySeat, RULES_VERSION, startGame } from '../src/engine/index.js';
import { cyclic } from './support/cyclic.js';
import { mean, percentile } from './support/statistics.js';

const SYSTEM_POINTS = 10;

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const describe = ({ rate, low, high }: WinRate): string =>
  `${percent(rate ?? 0)} (95% interval ${percent(low)} to ${percent(high)})`;

function againstRandom(matches: number): boolean {
  const random = seededRandom(1);
  const times: number[] = [];
  const timedBot: Player = (view) => {
    const start = performance.now();
    const action = chooseAction(view);
    times.push(performance.now() - start);
    return action;
  };
  const results = Array.from({ length: matches }, (_, match) => {
    const { deck } = cyclic(decks, match);
    const start = startGame({
      rulesVersion: RULES_VERSION,
      systemPoints: SYSTEM_POINTS,
      challengerDeck: deck,
      acceptorDeck: deck,
      seed: '00'.repeat(32),
      nonce: String(match),
    });
    const players = bySeat<Player>((seat) =>
      seat === start.challengerSeat ? timedBot : (view) => randomAction(view, random),
    );
    return playOut(start, players).result?.winner === start.challengerSeat;
  });

  const slow = percentile(times, 0.99);
  const winRate = winRateOf(results);
  console.log(`Against random play, ${matches} mirror matches: ${describe(winRate)}; the target is 85%.`);
  console.log(
    `A decision takes ${mean(times).toFixed(3)} ms on average, and 99 in 100 take under ${slow.toFixed(2)} ms.`,
  );
  return (winRate.rate ?? 0) >= 0.85;
}

function speed(matches: number): boolean {
  const [start, cpu] = [performance.now(), process.cpuUsage()];
  runSimulation({ decks, systemPoints: SYSTEM_POINTS, matches, seed: 'speed' });
  const seconds = (performance.now() - start) / 1000;
  const busy = process.cpuUsage(cpu).user / 1e6;
  console.log(
    `${matches} playtest matches: ${seconds.toFixed(1)} s (${busy.toFixed(1)} s of CPU); the target is 30 s.`,
  );
  return seconds < 30;
}

function balance(matches: number): boolean {
  const report = runSimulation({ decks, systemPoints: SYSTEM_POINTS, matches, seed: 'balance' });
  console.log(`Starter decks over ${matches} matches; the target is 40% to 60%:`);
  for (const { name, winRate } of report.decks) console.log(`  ${name}: ${describe(winRate)}`);
  for (const { deck, opponent, winRate } of report.pairings)
    console.log(`  ${deck} v ${opponent}: ${describe(winRate)}`);
  console.log(`  The first seat: ${describe(report.firstSeat)}`);
  console.log(`  Turns: mean ${report.turns.mean.toFixed(1)}, median ${report.turns.median}`);
  return report.decks.every(({ winRate: { rate } }) => rate !== null && rate >= 0.4 && rate <= 0.6);
}

const met = [againstRandom(1000), speed(1000), balance(Number(process.argv[2] ?? 10_000))];
process.exitCode = met.every(Boolean) ? 0 : 1;
