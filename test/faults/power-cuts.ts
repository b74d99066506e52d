// Cuts the power of an embedded server under load, again and again, then checks that nothing acknowledged was lost.
//
//   npm run test:power-cuts -- --rounds 12 --seed 7
//   npm run test:power-cuts -- --rounds 1 --without-flushing     (must fail)
import { finish, readOptions } from './command.js';
import { FaultRun } from './fault-run.js';
import { startEmbedded } from './installations.js';
import { Random } from './random.js';
import { powerCut } from './storage-faults.js';

const { rounds, seed, values } = readOptions(1, { 'without-flushing': { type: 'boolean' } });
const run = new FaultRun('The embedded server', [powerCut], new Random(seed));

await run.play((report) => startEmbedded(report, { flushes: !values['without-flushing'] }), rounds);
await run.verify();
finish([run], seed);
