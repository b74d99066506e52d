// What the two commands of this folder share.
import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';

// Exiting, unlike dying of the signal, ends the servers too.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

export function readOptions(kindsOfFault, more = {}) {
  const { values } = parseArgs({
    options: { rounds: { type: 'string', default: '100' }, seed: { type: 'string' }, ...more },
  });
  const rounds = Number(values.rounds);
  const seed = values.seed ?? String(randomInt(1e9));
  if (!Number.isInteger(rounds) || rounds < kindsOfFault) {
    console.error(`--rounds must be a whole number of at least ${kindsOfFault}, one for each kind of fault.`);
    process.exit(2);
  }
  console.log(`${rounds} rounds, with seed ${seed}.`);
  return { rounds, seed, values };
}

export function finish(runs, seed) {
  const passed = runs.map(({ report }) => report.print()).every(Boolean);
  console.log(`\n${passed ? 'Passed' : 'FAILED'} in ${Math.round(process.uptime())} s, with seed ${seed}.`);
  process.exit(passed ? 0 : 1);
}
