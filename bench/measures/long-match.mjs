import { Ours } from '../ours/ours.mjs';
import { Database } from '../support/database.mjs';
import { inLanes } from '../support/lanes.mjs';
import { atMost, progress, ratio } from '../support/report.mjs';
import { median } from '../support/statistics.mjs';

/**
 * From the 90th action on, each Host holds their whole deck, and a turn is ten uploads and a pass. The card comes back
 * to the Hand and repairs the missed draws, so the table stays the same size and only the history grows.
 */
const MARATHON = { systemPoints: 99, cardText: 'When uploaded: restore 5 System Points, then Buffer this.' };
const TWO_TURNS = 22;
const [EARLY, LATE] = [100, 1000];
const PAIRS = 4;

/** Young and old matches take turns on one server, an action at a time, so that any drift falls on both. */
export async function measureLongMatch({ rounds }) {
  const ours = await Ours.start(await Database.start());
  const marathon = await ours.publishFormat('marathon', MARATHON);
  const matchesNear = (action) =>
    inLanes(PAIRS, async () => (await ours.createMatch(marathon)).play(action - TWO_TURNS / 2));

  const [early, late] = [[], []];
  for (let round = 1; round <= rounds; round++) {
    progress(`Round ${round}, long matches`);
    const [old, young] = [await matchesNear(LATE), await matchesNear(EARLY)];
    await ours.atRest();
    const [youngTimes, oldTimes] = [[], []];
    for (let action = 0; action < TWO_TURNS; action++) {
      for (let pair = 0; pair < PAIRS; pair++) {
        if (old[pair].isOver) throw new Error(`A long match ended after ${old[pair].sent} actions.`);
        youngTimes.push(await young[pair].act());
        oldTimes.push(await old[pair].act());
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
