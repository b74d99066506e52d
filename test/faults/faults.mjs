// Each fault `strike`s a running trial, and puts right what it broke. The servers must do the rest themselves.
import { setTimeout as sleep } from 'node:timers/promises';
import { HABITS } from './duel.mjs';
import * as operations from './operations.mjs';
import { until } from './patience.mjs';

/** Long enough for the clocks to be given the time back. */
const LONG_OUTAGE_MS = 2200;
const RACES_A_ROUND = 15;

const RESUMED = 'subscriptions resumed after a kill';
const OUTLIVED = 'subscriptions that outlived an outage';
const REFUSED = { rest: 'prompt 503s over REST in an outage', graphql: 'prompt 503s over GraphQL in an outage' };
const OF_AN_OUTAGE = [...Object.values(REFUSED), OUTLIVED];

const killServer = {
  name: 'kill -9 of a server',
  exercises: [RESUMED],
  async strike({ installation, random }) {
    const server = random.pick(installation.servers);
    await server.kill();
    await server.start();
  },
};

const stopDatabase = (name, how) => ({
  name,
  exercises: OF_AN_OUTAGE,
  async strike(trial) {
    const { postgres, servers } = trial.installation;
    await postgres[how]();
    await Promise.all([expectRefusals(trial, servers), sleep(trial.random.pick([0, LONG_OUTAGE_MS]))]);
    await postgres.start();
    for (const server of servers) server.outages += 1;
  },
});

const breakCables = (name, harm) => ({
  name,
  exercises: OF_AN_OUTAGE,
  async strike(trial) {
    const { servers } = trial.installation;
    const victims = trial.random.oneIn(2) ? servers : [trial.random.pick(servers)];
    await Promise.all(victims.map(({ cable }) => harm(cable)));
    await expectRefusals(trial, victims);
    for (const server of victims) {
      server.cable.mend();
      server.outages += 1;
    }
  },
});

/** The worst moment for a cut is between a commit and its answer. */
async function cutAfterCommits(cable) {
  cable.holdAnswers();
  await sleep(50);
  cable.cut();
}

const raceEveryMove = {
  name: 'different actions to both servers at once',
  exercises: [HABITS.races],
  async strike({ load, report }) {
    const enough = report.counted(HABITS.races) + RACES_A_ROUND;
    load.racing = true;
    await until('races', () => report.counted(HABITS.races) >= enough);
    load.racing = false;
  },
};

export const EMBEDDED_FAULTS = [killServer];

export const PAIR_FAULTS = [
  killServer,
  stopDatabase('database killed', 'kill'),
  breakCables('connections cut', cutAfterCommits),
  stopDatabase('database restarted', 'halt'),
  breakCables('connections frozen', (cable) => cable.freeze()),
  raceEveryMove,
];

/** A read and a write, to each server by each transport. The write's version is one that no match reaches. */
async function expectRefusals({ load, report }, servers) {
  const { id, hosts } = load.duels.at(-1);
  const probes = [operations.readMatch(id), operations.play(id, { version: 1_000_000, action: { pass: true } })];
  const probe = async (server, transport, operation) => {
    const answer = await load.client.send(server, transport, hosts.FIRST, operation);
    if (answer?.status === 503 && answer.code === 'UNAVAILABLE') report.count(REFUSED[transport]);
    else report.breach('A request in an outage got no 503', `${server.name}, ${transport}: ${JSON.stringify(answer)}`);
  };
  await Promise.all(
    servers.flatMap((server) =>
      Object.keys(REFUSED).flatMap((transport) => probes.map((operation) => probe(server, transport, operation))),
    ),
  );
}
