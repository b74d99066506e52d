// Measures the bot's strength and speed, and the balance of the starter decks.
// Usage: npm run bench:bot [-- MATCHES], where MATCHES is the length of the balance run (10,000 unless given).
import { chooseAction } from '../dist/bots/bot/index.js';
import { playOut } from '../dist/bots/play-out.js';
import { runSimulation } from '../dist/bots/playtests/simulation.js';
import { winRateOf } from '../dist/bots/playtests/win-rate.js';
import { randomAction, seededRandom } from '../dist/bots/random-player.js';
import { bySeat, RULES_VERSION, startGame } from '../dist/engine/index.js';
import { starterDecks as decks } from '../scripts/core-set.mjs';

const SYSTEM_POINTS = 10;

const percent = (share) => `${(100 * share).toFixed(1)}%`;
const describe = ({ rate, low, high }) => `${percent(rate)} (95% interval ${percent(low)} to ${percent(high)})`;

function againstRandom(matches) {
  const random = seededRandom(1);
  const times = [];
  const timedBot = (view) => {
    const start = performance.now();
    const action = chooseAction(view);
    times.push(performance.now() - start);
    return action;
  };
  const results = Array.from({ length: matches }, (_, match) => {
    const { deck } = decks[match % decks.length];
    const start = startGame({
      rulesVersion: RULES_VERSION,
      systemPoints: SYSTEM_POINTS,
      challengerDeck: deck,
      acceptorDeck: deck,
      seed: '00'.repeat(32),
      nonce: String(match),
    });
    const players = bySeat((seat) => (seat === start.challengerSeat ? timedBot : (view) => randomAction(view, random)));
    return playOut(start, players).result.winner === start.challengerSeat;
  });

  times.sort((a, b) => a - b);
  const mean = times.reduce((total, time) => total + time) / times.length;
  const slow = times[Math.floor(0.99 * times.length)];
  const winRate = winRateOf(results);
  console.log(`Against random play, ${matches} mirror matches: ${describe(winRate)}; the target is 85%.`);
  console.log(`A decision takes ${mean.toFixed(3)} ms on average, and 99 in 100 take under ${slow.toFixed(2)} ms.`);
  return winRate.rate >= 0.85;
}

function speed(matches) {
  const [start, cpu] = [performance.now(), process.cpuUsage()];
  runSimulation({ decks, systemPoints: SYSTEM_POINTS, matches, seed: 'speed' });
  const seconds = (performance.now() - start) / 1000;
  const busy = process.cpuUsage(cpu).user / 1e6;
  console.log(
    `${matches} playtest matches: ${seconds.toFixed(1)} s (${busy.toFixed(1)} s of CPU); the target is 30 s.`,
  );
  return seconds < 30;
}

function balance(matches) {
  const report = runSimulation({ decks, systemPoints: SYSTEM_POINTS, matches, seed: 'balance' });
  console.log(`Starter decks over ${matches} matches; the target is 40% to 60%:`);
  for (const { name, winRate } of report.decks) console.log(`  ${name}: ${describe(winRate)}`);
  for (const { deck, opponent, winRate } of report.pairings)
    console.log(`  ${deck} v ${opponent}: ${describe(winRate)}`);
  console.log(`  The first seat: ${describe(report.firstSeat)}`);
  console.log(`  Turns: mean ${report.turns.mean.toFixed(1)}, median ${report.turns.median}`);
  return report.decks.every(({ winRate }) => winRate.rate >= 0.4 && winRate.rate <= 0.6);
}

const met = [againstRandom(1000), speed(1000), balance(Number(process.argv[2] ?? 10_000))];
process.exitCode = met.every(Boolean) ? 0 : 1;
