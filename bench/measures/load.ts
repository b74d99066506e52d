import { join } from 'node:path';
import { required } from '../../scripts/support/required.js';
import { Floor } from '../floor/floor.js';
import { Ours } from '../ours/ours.js';
import { Peer } from '../peer/peer.js';
import { CONCURRENCY } from '../support/concurrency.js';
import type { Contender } from '../support/contender.js';
import { Database } from '../support/database.js';
import { embeddedDatabase } from '../support/embedded-database.js';
import {
  atLeast,
  atMost,
  progress,
  ratio,
  formatNumber,
  type Figure,
  type Section,
  type Verdict,
} from '../support/report.js';
import { median } from '../support/statistics.js';
import type { Options } from './options.js';
import { Load, type WindowResult } from './window.js';

/** One contender under load, with its result in each round so far. */
interface Run {
  readonly name: string;
  readonly load: Load;
  readonly windows: WindowResult[];
}

const OURS = 'this server';
const UNCACHED = 'this server, cache off';
const EMBEDDED = 'this server, embedded database';
const SECOND_SET = 'this server, second set';
const PEER = 'the peer';
const FLOOR = 'the floor';

/** V8 goes on compiling for about this long, on the cores that everything else shares. */
const WARM_UP_WINDOWS = 5;

const A_THIRD = atMost(1 / 3, 'a third');

/** Actions per second, their latency and their WAL, with the contenders taking turns in each round. */
export async function measureLoad(options: Options): Promise<Section> {
  const runs = await startRuns(options);
  for (let round = 1; round <= options.rounds; round++) {
    for (const { name, load, windows } of runs) {
      const file = join(import.meta.dirname, `../profiles/round-${round}.cpuprofile`);
      const result = await load.window(options.seconds, options.profile && name === OURS ? file : undefined);
      windows.push(result);
      progress(`Round ${round}, ${name}: ${formatNumber(result.rate)} actions a second`);
    }
  }
  return sectionOf(runs, options);
}

async function startRuns({ only, seconds, profile }: Options): Promise<Run[]> {
  const cached = only.includes('throughput') || only.includes('wal');
  const starters: Record<string, false | (() => Promise<Contender>)> = {
    [OURS]: cached && (async () => Ours.start(await Database.start(), { profile })),
    [UNCACHED]: only.includes('uncached') && (async () => Ours.start(await Database.start(), { cached: false })),
    [SECOND_SET]: only.includes('second-set') && (async () => Ours.start(await Database.start(), { set: 'second' })),
    [EMBEDDED]: only.includes('embedded') && (async () => Ours.start(await embeddedDatabase())),
    [PEER]: async () => Peer.start(await Database.start()),
    [FLOOR]: cached && (async () => Floor.start(await Database.start())),
  };
  const runs: Run[] = [];
  for (const [name, start] of Object.entries(starters)) {
    if (!start) continue;
    progress(`Starting and warming up ${name}`);
    const load = new Load(await start());
    await load.warmUp(WARM_UP_WINDOWS * seconds);
    runs.push({ name, load, windows: [] });
  }
  return runs;
}

async function sectionOf(runs: Run[], { only, seconds, profile }: Options): Promise<Section> {
  const series = (name: string, key: keyof WindowResult): number[] =>
    required(
      runs.find((run) => run.name === name),
      `a run of ${name}`,
    ).windows.map((window) => window[key]);
  const figures = (title: string, key: keyof WindowResult, of = runs): Figure[] =>
    of.map(({ name }) => [`${title}: ${name}`, series(name, key)]);
  const onPostgres = runs.filter(({ name }) => name !== EMBEDDED);
  const againstPeer = (name: string, key: keyof WindowResult): number => ratio(series(name, key), series(PEER, key));

  const verdicts: Record<string, () => Verdict[]> = {
    throughput: () => [
      ["Durable actions per second, times the peer's", againstPeer(OURS, 'rate'), atLeast(7)],
      ["p99 latency, as a share of the peer's", againstPeer(OURS, 'p99'), A_THIRD],
    ],
    uncached: () => [
      ["Actions per second with the cache off, times the peer's", againstPeer(UNCACHED, 'rate'), atLeast(5)],
    ],
    'second-set': () => [
      ["Actions per second in the second set, times the peer's", againstPeer(SECOND_SET, 'rate'), atLeast(5)],
    ],
    embedded: () => [
      [
        "Actions per second on the embedded database, times the peer's on PostgreSQL",
        againstPeer(EMBEDDED, 'rate'),
        atLeast(1),
      ],
    ],
    wal: () => [["WAL bytes per action, as a share of the peer's", againstPeer(OURS, 'wal'), A_THIRD]],
  };
  const { name } = required(runs[0], 'a contender');
  const postgres = required(
    runs.map(({ load }) => load.contender.database).find((database) => database instanceof Database),
    'a PostgreSQL',
  );
  const length = median(series(name, 'matchLength'));
  return {
    figures: [
      ...figures('Durable actions per second', 'rate'),
      ...figures('p99 latency, ms', 'p99'),
      ...figures('WAL bytes per action', 'wal', onPostgres),
    ],
    verdicts: only.flatMap((measure) => verdicts[measure]?.() ?? []),
    notes: [
      `Load: ${CONCURRENCY} matches at once, made beforehand, in windows of up to ${seconds} s.`,
      ...(length ? [`A finished match of this server's took ${formatNumber(length)} actions sent.`] : []),
      "Latency runs from sending an action to its answer: after the commit here, and before the write for the peer's `update`.",
      'WAL is all that PostgreSQL wrote in a window and until the sweep had caught up, over the actions sent.',
      `PostgreSQL ${await postgres.value<string>('SHOW server_version')}, with default settings.`,
      ...(profile ? ['This server ran under the profiler, which slows it. The profiles are in bench/profiles/.'] : []),
    ],
  };
}
