// Plays matches against real server processes while breaking them, then checks that nothing was lost or doubled.
//
//   npm run test:faults -- --rounds 12 --seed 7
import { finish, readOptions } from './command.js';
import { FaultRun } from './fault-run.js';
import { EMBEDDED_FAULTS, PAIR_FAULTS } from './faults.js';
import { startEmbedded, startPair } from './installations.js';
import { Random } from './random.js';

const { rounds, seed } = readOptions(PAIR_FAULTS.length);
const random = new Random(seed);
const embedded = new FaultRun('The embedded server', EMBEDDED_FAULTS, random.fork());
const pair = new FaultRun('Two servers on PostgreSQL', PAIR_FAULTS, random.fork());

// A killed server's jobs take a minute to expire, which the first run spends while the second plays.
await embedded.play(startEmbedded, EMBEDDED_FAULTS.length);
await pair.play(startPair, rounds);
await embedded.verify();
await pair.verify();
finish([embedded, pair], seed);
