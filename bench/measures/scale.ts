import { required } from '../../scripts/support/required.js';
import { until } from '../../scripts/support/until.js';
import { MatchDriver, type SignedInHost } from '../ours/match-driver.js';
import { INBOX } from '../ours/operations.js';
import { dueIn, Ours } from '../ours/ours.js';
import { mapConcurrently } from '../support/concurrency.js';
import { Database } from '../support/database.js';
import { atMost, progress, ratio, formatNumber, type Section } from '../support/report.js';
import { median } from '../support/statistics.js';
import { timed } from '../support/timed.js';
import { cloneMatches } from './clones.js';
import type { Options } from './options.js';

const ORIGINALS = 40;
/** Every second original stops after this many actions, and stays running. */
const PART_PLAYED = 20;
/** Five of the sweep's batches. */
const SWEPT = 500;
const SWEEP_POLL_MS = 5;

const MATCHES_OF_HOSTS = `
  SELECT id, first_id, second_id FROM matches WHERE status = 'ACTIVE' AND first_id = ANY($1) AND id <> ALL($2) ORDER BY id`;

const MAKE_DUE = `
  UPDATE matches SET due_at = now(), swept_version = greatest(version - 10, 0), revision = revision + 1
  WHERE id IN (SELECT id FROM matches WHERE status = 'ACTIVE' ORDER BY random() LIMIT $1)`;

const TASKS = ['The inbox', 'Opening a match', 'An action', 'Sweeping a match'] as const;
type Task = (typeof TASKS)[number];

interface Originals {
  readonly database: Database;
  readonly originals: MatchDriver[];
  readonly hosts: SignedInHost[];
}

/** A server on a database of `count` matches, of which `drivers` play some. */
interface Installation {
  readonly count: number;
  readonly ours: Ours;
  readonly drivers: MatchDriver[];
}

interface Timing {
  readonly installation: Installation;
  readonly task: Task;
  readonly ms: number;
}

/** Two databases that differ only in size, each behind a server with its cache off, so that every request reads it. */
export async function measureScale({ rounds, stored }: Options): Promise<Section> {
  const played = await playOriginals();
  const small = await install(played, Math.round(stored / 10));
  const large = await install(played, stored);

  await takeRound(small, large);
  const results: Timing[][] = [];
  for (let round = 1; round <= rounds; round++) {
    progress(`Round ${round}, stored matches`);
    results.push(await takeRound(small, large));
  }

  const series = (installation: Installation, task: Task): number[] =>
    results.map((timings) =>
      median(
        timings.filter((timing) => timing.installation === installation && timing.task === task).map(({ ms }) => ms),
      ),
    );
  const [few, many] = [formatNumber(small.count), formatNumber(large.count)];
  const { database } = large.ours;
  const logged = await database.value<number>(`SELECT reltuples::float8 FROM pg_class WHERE relname = 'actions'`);
  const size = await database.value<string>('SELECT pg_size_pretty(pg_database_size(current_database()))');
  return {
    figures: TASKS.flatMap((task) => [
      [`${task}, ms: ${few} stored`, series(small, task)],
      [`${task}, ms: ${many} stored`, series(large, task)],
    ]),
    verdicts: TASKS.map((task) => [
      `${task} with ${many} stored, times ${few}`,
      ratio(series(large, task), series(small, task)),
      atMost(1.5),
    ]),
    notes: [
      `The ${many} stored matches are copies of ${ORIGINALS} played ones: about ${formatNumber(logged)} actions, ${size}.`,
    ],
  };
}

async function playOriginals(): Promise<Originals> {
  const database = await Database.start();
  const ours = await Ours.start(database);
  const originals = await mapConcurrently(ORIGINALS, async (index) =>
    (await ours.createMatch()).play(index % 2 ? PART_PLAYED : Infinity),
  );
  await ours.waitUntilIdle();
  await ours.server.stop();
  return { database, originals, hosts: ours.hosts };
}

async function install({ database: source, originals, hosts }: Originals, count: number): Promise<Installation> {
  progress(`Storing ${formatNumber(count)} matches`);
  const database = await source.copyAs(`stored_${count}`);
  await cloneMatches(database, { originals, hosts, count });
  // Or the time that the copying took would count as downtime, and giving it back would rewrite every running match.
  await database.rows('DELETE FROM heartbeat');
  const ours = await Ours.start(database, { cached: false, hosts });

  const ids = (items: { id: string }[]): string[] => items.map(({ id }) => id);
  const host = (id: string): SignedInHost =>
    required(
      hosts.find((known) => known.id === id),
      `the Host ${id}`,
    );
  const rows = await database.rows<Record<'id' | 'first_id' | 'second_id', string>>(MATCHES_OF_HOSTS, [
    ids(hosts),
    ids(originals),
  ]);
  const drivers = rows.map(
    (row) => new MatchDriver(ours.server.http, row.id, { FIRST: host(row.first_id), SECOND: host(row.second_id) }),
  );
  return { count, ours, drivers };
}

/** One request at a time, to each server in turn. Both hold the same matches for these Hosts, and play them alike. */
async function takeRound(small: Installation, large: Installation): Promise<Timing[]> {
  const both = [small, large];
  const timings: Timing[] = [];
  for (const index of small.drivers.keys()) {
    for (const installation of both) {
      const { ours, drivers } = installation;
      const driver = required(drivers[index], 'the same matches in both databases');
      if (driver.isOver) continue;
      timings.push({ installation, task: 'The inbox', ms: await timed(() => ours.ask(driver.hosts.FIRST, INBOX)) });
      timings.push({ installation, task: 'Opening a match', ms: await timed(() => driver.open()) });
      timings.push({ installation, task: 'An action', ms: await driver.act() });
    }
  }
  for (const { ours } of both) await ours.waitUntilIdle();
  for (const installation of both) {
    timings.push({ installation, task: 'Sweeping a match', ms: await timeSweep(installation.ours) });
  }
  return timings;
}

/** Milliseconds a match, as the database sees it: from the commit of the sweep's first batch to that of its last. */
async function timeSweep(ours: Ours): Promise<number> {
  const madeDue = (await ours.database.pool.query(MAKE_DUE, [SWEPT])).rowCount ?? 0;
  let left = madeDue;
  await until('the sweep to start', async () => (left = await dueIn(ours.database)) < madeDue, SWEEP_POLL_MS);
  if (left === 0) throw new Error('The sweep ended too soon to be timed. Make more matches due.');
  return (
    (await timed(() => until('the sweep to end', async () => (await dueIn(ours.database)) === 0, SWEEP_POLL_MS))) / left
  );
}
