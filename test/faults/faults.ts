// Each fault's `inject` breaks something under load, and then restores it. The servers must do the rest themselves.
import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '../../scripts/support/until.js';
import { SCENARIOS } from './match-driver.js';
import { expectRefusals, REFUSED } from './refusals.js';
import { fullDisk, noRoomForWal, powerCut, readOnly } from './storage-faults.js';

/** Long enough for the clocks to be given the time back. */
const LONG_OUTAGE_MS = 2200;
const RACES_A_ROUND = 15;

const RESUMED = 'subscriptions resumed after a kill';
const OUTLIVED = 'subscriptions that outlived an outage';
const OUTAGE_COUNTS = [...Object.values(REFUSED), OUTLIVED];

const killServer = {
  name: 'kill -9 of a server',
  exercises: [RESUMED],
  async inject({ installation, random }) {
    const server = random.pick(installation.servers);
    await server.kill();
    await server.start();
  },
};

const stopDatabase = (name, how) => ({
  name,
  exercises: OUTAGE_COUNTS,
  async inject(run) {
    const { postgres, servers } = run.installation;
    await postgres[how]();
    await Promise.all([expectRefusals(run, servers), sleep(run.random.pick([0, LONG_OUTAGE_MS]))]);
    await postgres.start();
    for (const server of servers) server.outages += 1;
  },
});

const breakConnections = (name, disrupt) => ({
  name,
  exercises: OUTAGE_COUNTS,
  async inject(run) {
    const { servers } = run.installation;
    const affected = run.random.oneIn(2) ? servers : [run.random.pick(servers)];
    await Promise.all(affected.map(({ proxy }) => disrupt(proxy)));
    await expectRefusals(run, affected);
    for (const server of affected) {
      server.proxy.restore();
      server.outages += 1;
    }
  },
});

/** The worst moment for a cut is between a commit and its answer. */
async function cutAfterCommits(proxy) {
  proxy.holdAnswers();
  await sleep(50);
  proxy.cut();
}

const raceEveryMove = {
  name: 'different actions to both servers at once',
  exercises: [SCENARIOS.races],
  async inject({ load, report }) {
    const enough = report.counted(SCENARIOS.races) + RACES_A_ROUND;
    load.racing = true;
    await until('races', () => report.counted(SCENARIOS.races) >= enough);
    load.racing = false;
  },
};

/** The WAL's fault comes first, before a checkpoint has left spare segments. */
export const EMBEDDED_FAULTS = [noRoomForWal, powerCut, powerCut, killServer, fullDisk, powerCut];

export const PAIR_FAULTS = [
  killServer,
  stopDatabase('database killed', 'crash'),
  breakConnections('connections cut', cutAfterCommits),
  stopDatabase('database restarted', 'shutDown'),
  breakConnections('connections frozen', (proxy) => proxy.freeze()),
  raceEveryMove,
  fullDisk,
  readOnly,
];
