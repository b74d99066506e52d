import { groupBy } from '../../src/platform/collections.js';
import { Ours } from '../ours/ours.js';
import { cleanUp } from '../support/clean-up.js';
import { Database } from '../support/database.js';
import { embeddedDatabase } from '../support/embedded-database.js';
import type { Storage } from '../support/measured-server.js';
import { formatNumber, progress, under, type Figure, type Section, type Verdict } from '../support/report.js';
import { median } from '../support/statistics.js';
import { Bystander } from '../waits/bystander.js';
import { cardInReleases, exports, matchOnEachRelease } from '../waits/catalogue.js';
import { announcement, standings } from '../waits/community.js';
import type { Disturbance, Server } from '../waits/disturbance.js';
import { longWork } from '../waits/long-work.js';
import { publicMatches } from '../waits/public-matches.js';
import { signIns } from '../waits/sign-ins.js';
import { spectators } from '../waits/spectators.js';
import { tournament } from '../waits/tournament.js';
import { silentWebhooks } from '../waits/webhooks.js';
import type { DatabaseName, Options } from './options.js';

export const DISTURBANCES: Record<string, Disturbance> = {
  releases: matchOnEachRelease,
  'old-cards': cardInReleases,
  exports,
  'public-matches': publicMatches,
  'sign-ins': signIns,
  spectators,
  'long-work': longWork,
  tournament,
  standings,
  announcement,
  webhooks: silentWebhooks,
};

const STORAGES: Record<DatabaseName, () => Promise<Storage>> = {
  postgres: () => Database.start(),
  embedded: embeddedDatabase,
};

const LONGEST_WAIT_MS = 100;

interface Row {
  readonly name: string;
  readonly disturbance: Disturbance;
}

interface RoundResult {
  readonly worst: number;
  /** The median wait, times that without load. */
  readonly slowdown: number;
  readonly figure: number;
}

/** How long a bystander's moves wait during each kind of load, on each database. */
export async function measureWaits({ only, on, rounds }: Options): Promise<Section> {
  const figures: Figure[] = [];
  const verdicts: Verdict[] = [];
  for (const database of on) {
    const rows = Object.entries(DISTURBANCES)
      .filter(([name]) => only.includes(name))
      .map(([name, disturbance]) => ({ name: `${name}, ${database}`, disturbance }));
    for await (const [row, ours] of serversFor(rows, STORAGES[database])) {
      const { name, disturbance } = row;
      const results = await measureRow(row, ours, rounds);
      const series = (key: keyof RoundResult): number[] => results.map((result) => result[key]);
      figures.push(
        [`${name}: bystander's median wait, times that without load`, series('slowdown')],
        [`${name}: bystander's worst wait, ms`, series('worst')],
        [`${name}: ${disturbance.figure}`, series('figure')],
      );
      verdicts.push([
        `${name}: bystander's worst wait in any round, ms`,
        Math.max(...series('worst')),
        under(LONGEST_WAIT_MS),
      ]);
      if (disturbance.target)
        verdicts.push([`${name}: ${disturbance.figure}`, Math.max(...series('figure')), disturbance.target]);
    }
  }
  return { figures, verdicts, notes: ["A wait is the time that one of the bystander's moves or fetches took."] };
}

/** A new server for each row. Rows that store the same data share a database, since filling it takes long. */
async function* serversFor(rows: Row[], newStorage: () => Promise<Storage>): AsyncGenerator<[Row, Server]> {
  for (const group of groupBy(rows, ({ name, disturbance }) => disturbance.store?.name ?? name).values()) {
    const storage = await newStorage();
    let ours: Server | undefined;
    for (const row of group) {
      progress(`Preparing ${row.name}`);
      const { store, settings } = row.disturbance;
      if (store && !ours) await store((ours = await Ours.start(storage)));
      await ours?.server.stop('SIGTERM');
      yield [row, (ours = await Ours.start(storage, { settings, hosts: ours?.hosts }))];
    }
    await cleanUp();
  }
}

async function measureRow({ name, disturbance }: Row, ours: Server, rounds: number): Promise<RoundResult[]> {
  const bystander = await Bystander.start(ours);
  const usual = median(await bystander.waitsAtRest());

  const results: RoundResult[] = [];
  for (let round = 1; round <= rounds; round++) {
    const disturb = await disturbance.prepare(ours, round);
    const { waits, result: figure } = await bystander.waitsDuring(disturb);
    results.push({ worst: Math.max(...waits), slowdown: median(waits) / usual, figure });
    const [atRest, middle, worst] = [usual, median(waits), Math.max(...waits)].map(formatNumber);
    progress(
      `Round ${round}, ${name}: ${waits.length} waits, median ${middle} ms (${atRest} at rest), worst ${worst} ms; ${disturbance.figure}: ${formatNumber(figure)}`,
    );
  }
  return results;
}
