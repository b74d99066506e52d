import type { MatchDriver } from '../ours/match-driver.js';
import { Ours } from '../ours/ours.js';
import { mapConcurrently } from '../support/concurrency.js';
import { cyclic } from '../support/cyclic.js';
import { Database } from '../support/database.js';
import { atMost, progress, ratio, type Section } from '../support/report.js';
import { median } from '../support/statistics.js';
import type { Options } from './options.js';

/**
 * From the 90th action on, each Host holds their whole deck, and a turn is ten uploads and a pass. The card comes back
 * to the Hand and repairs the missed draws, so the table stays the same size and only the history grows.
 */
const LONG_FORMAT = { systemPoints: 99, cardText: 'When uploaded: restore 5 System Points, then Buffer this.' };
const TWO_TURNS = 22;
const [EARLY, LATE] = [100, 1000];
const PAIRS = 4;

/** Young and old matches take turns on one server, an action at a time, so that any drift falls on both. */
export async function measureLongMatch({ rounds }: Options): Promise<Section> {
  const ours = await Ours.start(await Database.start());
  const format = await ours.publishFormat('marathon', LONG_FORMAT);
  const matchesNear = (action: number): Promise<MatchDriver[]> =>
    mapConcurrently(PAIRS, async () => (await ours.createMatch(format)).play(action - TWO_TURNS / 2));

  const early: number[] = [];
  const late: number[] = [];
  for (let round = 1; round <= rounds; round++) {
    progress(`Round ${round}, long matches`);
    const [old, young] = [await matchesNear(LATE), await matchesNear(EARLY)];
    await ours.waitUntilIdle();
    const youngTimes: number[] = [];
    const oldTimes: number[] = [];
    for (let action = 0; action < TWO_TURNS; action++) {
      for (const [pair, oldMatch] of old.entries()) {
        if (oldMatch.isOver) throw new Error(`A long match ended after ${oldMatch.sent} actions.`);
        youngTimes.push(await cyclic(young, pair).act());
        oldTimes.push(await oldMatch.act());
      }
    }
    early.push(median(youngTimes));
    late.push(median(oldTimes));
  }

  return {
    figures: [
      ['The 100th action, ms', early],
      ['The 1,000th action, ms', late],
    ],
    verdicts: [['The 1,000th action, times the 100th', ratio(late, early), atMost(1.2)]],
    notes: ['Long matches are in a format whose table stays the same size, so that only the history grows.'],
  };
}
