import { join } from 'node:path';
import { Floor } from '../floor/floor.mjs';
import { Ours } from '../ours/ours.mjs';
import { Peer } from '../peer/peer.mjs';
import { Database } from '../support/database.mjs';
import { LANES } from '../support/lanes.mjs';
import { atLeast, atMost, progress, ratio, shown } from '../support/report.mjs';
import { median } from '../support/statistics.mjs';
import { Load } from './window.mjs';

const OURS = 'this server';
const UNCACHED = 'this server, cache off';
const PEER = 'the peer';
const FLOOR = 'the floor';

/** V8 goes on compiling for about this long, on the cores that everything else shares. */
const WARM_UP_WINDOWS = 5;

const A_THIRD = atMost(1 / 3, 'a third');

/** Actions per second, their latency and their WAL, with the contenders taking turns in each round. */
export async function measureLoad(options) {
  const entrants = await startEntrants(options);
  for (let round = 1; round <= options.rounds; round++) {
    for (const { name, load, windows } of entrants) {
      const file = join(import.meta.dirname, `../profiles/round-${round}.cpuprofile`);
      const around = options.profile && name === OURS ? (play) => load.contender.profiled(file, play) : undefined;
      windows.push(await load.window(options.seconds, around));
      progress(`Round ${round}, ${name}: ${shown(windows.at(-1).rate)} actions a second`);
    }
  }
  return sectionOf(entrants, options);
}

async function startEntrants({ only, seconds, profile }) {
  const cached = only.includes('throughput') || only.includes('wal');
  const starters = {
    [OURS]: cached && ((database) => Ours.start(database, { profile })),
    [UNCACHED]: only.includes('uncached') && ((database) => Ours.start(database, { cached: false })),
    [PEER]: Peer.start,
    [FLOOR]: cached && Floor.start,
  };
  const entrants = [];
  for (const [name, start] of Object.entries(starters).filter(([, start]) => start)) {
    progress(`Starting and warming up ${name}`);
    const load = new Load(await start(await Database.start()));
    await load.warmUp(WARM_UP_WINDOWS * seconds);
    entrants.push({ name, load, windows: [] });
  }
  return entrants;
}

async function sectionOf(entrants, { only, seconds, profile }) {
  const series = (name, key) => entrants.find((entrant) => entrant.name === name).windows.map((window) => window[key]);
  const figures = (title, key) => entrants.map(({ name }) => [`${title}: ${name}`, series(name, key)]);
  const againstPeer = (name, key) => ratio(series(name, key), series(PEER, key));

  const verdicts = {
    throughput: () => [
      ["Durable actions per second, times the peer's", againstPeer(OURS, 'rate'), atLeast(5)],
      ["p99 latency, as a share of the peer's", againstPeer(OURS, 'p99'), A_THIRD],
    ],
    uncached: () => [
      ["Actions per second with the cache off, times the peer's", againstPeer(UNCACHED, 'rate'), atLeast(3)],
    ],
    wal: () => [["WAL bytes per action, as a share of the peer's", againstPeer(OURS, 'wal'), A_THIRD]],
  };
  const [{ name, load }] = entrants;
  const length = median(series(name, 'matchLength'));
  return {
    figures: [
      ...figures('Durable actions per second', 'rate'),
      ...figures('p99 latency, ms', 'p99'),
      ...figures('WAL bytes per action', 'wal'),
    ],
    verdicts: only.flatMap((measure) => verdicts[measure]?.() ?? []),
    notes: [
      `Load: ${LANES} matches at once, made beforehand, in windows of up to ${seconds} s.`,
      ...(length ? [`A finished match of this server's took ${shown(length)} actions sent.`] : []),
      "Latency runs from sending an action to its answer: after the commit here, and before the write for the peer's `update`.",
      'WAL is all that PostgreSQL wrote in a window and until the sweep had caught up, over the actions sent.',
      `PostgreSQL ${await load.contender.database.value('SHOW server_version')}, with default settings.`,
      ...(profile ? ['This server ran under the profiler, which slows it. The profiles are in bench/profiles/.'] : []),
    ],
  };
}
