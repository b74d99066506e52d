import { Ours } from '../ours/ours.mjs';
import { Database } from '../support/database.mjs';
import { inLanes } from '../support/lanes.mjs';
import { atMost, progress, ratio, shown, under } from '../support/report.mjs';

/** The first Host wins with their second upload. */
const SPRINT = { systemPoints: 2, cardText: 'When uploaded: deal 1 Critical Damage.' };
const SAMPLES = 40;
const LEVEL = 1.1;

/** Every second match is left running, since a finished one leaves the cache, and the cache must fill and overflow. */
export async function measureMemory({ played, standard }) {
  const ours = await Ours.start(await Database.start());
  const format = standard ? ours.standard : await ours.publishFormat('sprint', SPRINT);
  const leftAfter = standard ? 50 : 1;
  const samples = [];
  let done = 0;

  await inLanes(played, async (index) => {
    await (await ours.createMatch(format)).play(index % 2 ? leftAfter : Infinity);
    done += 1;
    if (done < ((samples.length + 1) * played) / SAMPLES) return;
    samples.push(ours.server.residentBytes() / 1e6);
    if (samples.length % 10 === 0) progress(`${shown(done)} matches played: ${shown(samples.at(-1))} MB`);
  });

  const quarters = [0, 1, 2, 3].map((index) => samples.slice((index * SAMPLES) / 4, ((index + 1) * SAMPLES) / 4));
  return {
    figures: quarters.map((quarter, index) => [
      `Resident MB, up to match ${shown(((index + 1) * played) / 4)}`,
      quarter,
    ]),
    verdicts: [
      [`Most resident MB over ${shown(played)} matches`, Math.max(...samples), under(400)],
      ['Level: resident memory in the last quarter, times the third', ratio(quarters[3], quarters[2]), atMost(LEVEL)],
    ],
    notes: [
      `Memory is over ${standard ? 'Standard' : 'two-action'} matches: half are played out, and half left after action ${leftAfter}.`,
    ],
  };
}
