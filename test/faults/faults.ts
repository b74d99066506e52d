// Each fault's `inject` breaks something under load, and then restores it. The servers must do the rest themselves.
import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '../../scripts/support/until.js';
import { SCENARIOS } from './match-driver.js';
import * as operations from './operations.js';

/** Long enough for the clocks to be given the time back. */
const LONG_OUTAGE_MS = 2200;
const RACES_A_ROUND = 15;

const RESUMED = 'subscriptions resumed after a kill';
const OUTLIVED = 'subscriptions that outlived an outage';
const REFUSED = { rest: 'prompt 503s over REST in an outage', graphql: 'prompt 503s over GraphQL in an outage' };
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

export const EMBEDDED_FAULTS = [killServer];

export const PAIR_FAULTS = [
  killServer,
  stopDatabase('database killed', 'crash'),
  breakConnections('connections cut', cutAfterCommits),
  stopDatabase('database restarted', 'shutDown'),
  breakConnections('connections frozen', (proxy) => proxy.freeze()),
  raceEveryMove,
];

/** A read and a write, to each server by each transport. The write's version is one that no match reaches. */
async function expectRefusals({ load, report }, servers) {
  const { id, hosts } = load.drivers.at(-1);
  const probes = [operations.readMatch(id), operations.play(id, { version: 1_000_000, action: { pass: true } })];
  const probe = async (server, transport, operation) => {
    const answer = await load.client.send(server, transport, hosts.FIRST, operation);
    if (answer?.status === 503 && answer.code === 'UNAVAILABLE') report.count(REFUSED[transport]);
    else report.fail('A request in an outage got no 503', `${server.name}, ${transport}: ${JSON.stringify(answer)}`);
  };
  await Promise.all(
    servers.flatMap((server) =>
      Object.keys(REFUSED).flatMap((transport) => probes.map((operation) => probe(server, transport, operation))),
    ),
  );
}
