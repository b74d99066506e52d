import { Duel } from '../ours/duel.mjs';
import { INBOX } from '../ours/operations.mjs';
import { Ours } from '../ours/ours.mjs';
import { Database } from '../support/database.mjs';
import { inLanes } from '../support/lanes.mjs';
import { atMost, progress, ratio, shown } from '../support/report.mjs';
import { median } from '../support/statistics.mjs';
import { timed, until } from '../support/waiting.mjs';
import { cloneMatches } from './clones.mjs';

const ORIGINALS = 40;
/** Every second original stops after this many actions, and stays running. */
const PART_PLAYED = 20;
/** Five of the sweep's batches. */
const SWEPT = 500;

const MATCHES_OF_HOSTS = `
  SELECT id, first_id, second_id FROM matches WHERE status = 'ACTIVE' AND first_id = ANY($1) AND id <> ALL($2) ORDER BY id`;

const MAKE_DUE = `
  UPDATE matches SET due_at = now(), swept_version = greatest(version - 10, 0), revision = revision + 1
  WHERE id IN (SELECT id FROM matches WHERE status = 'ACTIVE' ORDER BY random() LIMIT $1)`;

const TASKS = { inbox: 'The inbox', open: 'Opening a match', act: 'An action', sweep: 'Sweeping a match' };

/** Two databases that differ only in size, each behind a server with its cache off, so that every request reads it. */
export async function measureScale({ rounds, stored }) {
  const played = await playOriginals();
  const sites = [];
  for (const count of [Math.round(stored / 10), stored]) sites.push(await buildSite(played, count));

  await takeRound(sites);
  const results = [];
  for (let round = 1; round <= rounds; round++) {
    progress(`Round ${round}, stored matches`);
    results.push(await takeRound(sites));
  }

  const series = (site, task) => results.map((result) => median(result[site][task]));
  const [few, many] = sites.map(({ count }) => shown(count));
  const tasks = Object.entries(TASKS);
  const { database } = sites[1].ours;
  const logged = await database.value(`SELECT reltuples::float8 FROM pg_class WHERE relname = 'actions'`);
  const size = await database.value('SELECT pg_size_pretty(pg_database_size(current_database()))');
  return {
    figures: tasks.flatMap(([task, name]) =>
      [few, many].map((count, site) => [`${name}, ms: ${count} stored`, series(site, task)]),
    ),
    verdicts: tasks.map(([task, name]) => [
      `${name} with ${many} stored, times ${few}`,
      ratio(series(1, task), series(0, task)),
      atMost(1.5),
    ]),
    notes: [
      `The ${many} stored matches are copies of ${ORIGINALS} played ones: about ${shown(logged)} actions, ${size}.`,
    ],
  };
}

async function playOriginals() {
  const database = await Database.start();
  const ours = await Ours.start(database);
  const originals = await inLanes(ORIGINALS, async (index) =>
    (await ours.createMatch()).play(index % 2 ? PART_PLAYED : Infinity),
  );
  await ours.atRest();
  await ours.server.stop();
  return { database, originals, hosts: ours.hosts };
}

async function buildSite({ database: source, originals, hosts }, count) {
  progress(`Storing ${shown(count)} matches`);
  const database = await source.copyAs(`stored_${count}`);
  await cloneMatches(database, { originals, hosts, count });
  // Or the time that the copying took would count as downtime, and giving it back would rewrite every running match.
  await database.rows('DELETE FROM heartbeat');
  const ours = await Ours.start(database, { cached: false, hosts });

  const ids = (items) => items.map(({ id }) => id);
  const host = (id) => hosts.find((known) => known.id === id);
  const rows = await database.rows(MATCHES_OF_HOSTS, [ids(hosts), ids(originals)]);
  const duels = rows.map((row) => new Duel(ours, row.id, { FIRST: host(row.first_id), SECOND: host(row.second_id) }));
  return { count, ours, duels };
}

/** One request at a time, to each site in turn. Both hold the same matches for these Hosts, and play them alike. */
async function takeRound(sites) {
  const times = sites.map(() => ({ inbox: [], open: [], act: [], sweep: [] }));
  for (const index of sites[0].duels.keys()) {
    for (const [site, { ours, duels }] of sites.entries()) {
      const duel = duels[index];
      if (duel.isOver) continue;
      times[site].inbox.push(await timed(() => ours.ask(duel.hosts.FIRST, INBOX)));
      times[site].open.push(await timed(() => duel.open()));
      times[site].act.push(await duel.act());
    }
  }
  for (const { ours } of sites) await ours.atRest();
  for (const [site, { ours }] of sites.entries()) times[site].sweep.push(await timeSweep(ours));
  return times;
}

/** Milliseconds a match, as the database sees it: from the commit of the sweep's first batch to that of its last. */
async function timeSweep(ours) {
  const { rowCount } = await ours.database.pool.query(MAKE_DUE, [SWEPT]);
  let left;
  await until('the sweep to start', async () => (left = await ours.due()) < rowCount);
  if (left === 0) throw new Error('The sweep ended too soon to be timed. Make more matches due.');
  return (await timed(() => until('the sweep to end', async () => (await ours.due()) === 0))) / left;
}
