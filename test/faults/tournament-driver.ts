import { isDeepStrictEqual } from 'node:util';
import { until } from '../../scripts/support/until.js';
import { MatchDriver } from './match-driver.js';
import * as operations from './operations.js';

const ENTRANTS = 4;
const MAX_MOVES = 10;

/** The rounds of each kind's pairings, with four entrants. */
const ROUNDS = { SWISS: [1, 1, 2, 2], KNOCKOUT: [1, 1, 2], ROUND_ROBIN: [1, 1, 2, 2, 3, 3] };

/** Plays one tournament to its end, and checks that each round started once and each result counted once. */
export async function playTournament(load, random) {
  const { client, report } = load;
  const hosts = load.hosts.slice(0, ENTRANTS);
  const organiser = random.pick(load.hosts);
  const kind = random.pick(Object.keys(ROUNDS));
  const { id } = await client.get(organiser, operations.createTournament({ name: 'Cup', kind, paced: true }));
  for (const host of hosts) await client.get(host, operations.joinTournament(id, random.pick(load.decks).id));
  let tournament = await client.get(organiser, operations.startTournament(id));

  const winners = new Map();
  const unplayed = () => tournament.pairings.filter(({ matchIds }) => matchIds.some((each) => !winners.has(each)));
  while (!tournament.finishedAt) {
    await Promise.all(unplayed().map((pairing) => playPairing(load, random.fork(), pairing, winners)));
    await until(
      `tournament ${id} to go on`,
      async () => {
        tournament = await client.get(organiser, operations.readTournament(id));
        return tournament.finishedAt || unplayed().length > 0;
      },
      250,
    );
  }

  const { pairings, entrants } = tournament;
  const started = pairings.flatMap(({ round, matchIds }) => matchIds.map(() => round));
  if (!isDeepStrictEqual(started, ROUNDS[kind])) report.fail('A round did not start once', `${started} in ${id}`);
  const points = entrants.reduce((total, entrant) => total + entrant.points, 0);
  if (points !== pairings.length || pairings.some(({ matchIds, winner }) => winner.id !== winners.get(matchIds[0]))) {
    report.fail('A result did not count once in its tournament', id);
  }
  report.count('tournament rounds', new Set(started).size);
}

async function playPairing(load, random, { hosts, matchIds }, winners) {
  const [one, other] = hosts.map(({ id }) => load.hosts.find((host) => host.id === id));
  const read = () => load.client.get(other, operations.readMatch(matchIds.at(-1)));
  const driver = new MatchDriver(load, random, await read(), one, other, false);
  load.drivers.push(driver);
  await driver.play(random.below(MAX_MOVES));
  const winner = driver.hosts[(await read()).result.winner].id;
  for (const id of matchIds) winners.set(id, winner);
}
