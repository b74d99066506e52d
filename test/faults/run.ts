// Plays matches against real server processes while breaking them, then checks that nothing was lost or doubled.
//
//   npm run test:faults -- --rounds 12 --seed 7
import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import { FaultRun } from './fault-run.js';
import { EMBEDDED_FAULTS, PAIR_FAULTS } from './faults.js';
import { startEmbedded, startPair } from './installations.js';
import { Random } from './random.js';

const ROUNDS_PER_EMBEDDED_ROUND = 20;

const { values } = parseArgs({ options: { rounds: { type: 'string', default: '100' }, seed: { type: 'string' } } });
const rounds = Number(values.rounds);
const seed = values.seed ?? String(randomInt(1e9));
if (!Number.isInteger(rounds) || rounds < PAIR_FAULTS.length) {
  console.error(`--rounds must be a whole number of at least ${PAIR_FAULTS.length}, one for each kind of fault.`);
  process.exit(2);
}

// Exiting, unlike dying of the signal, ends the servers too.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

console.log(`${rounds} rounds, with seed ${seed}.`);
const random = new Random(seed);
const embedded = new FaultRun('The embedded server', EMBEDDED_FAULTS, random.fork());
const pair = new FaultRun('Two servers on PostgreSQL', PAIR_FAULTS, random.fork());

// A killed server's jobs take a minute to expire, which the first run spends while the second plays.
await embedded.play(startEmbedded, Math.ceil(rounds / ROUNDS_PER_EMBEDDED_ROUND));
await pair.play(startPair, rounds);
await embedded.verify();
await pair.verify();

const passed = [embedded, pair].map(({ report }) => report.print()).every(Boolean);
console.log(`\n${passed ? 'Passed' : 'FAILED'} in ${Math.round(process.uptime())} s, with seed ${seed}.`);
process.exit(passed ? 0 : 1);
