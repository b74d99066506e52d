import { Ours } from '../ours/ours.js';
import { mapConcurrently } from '../support/concurrency.js';
import { Database } from '../support/database.js';
import { atMost, progress, ratio, formatNumber, under, type Section } from '../support/report.js';
import type { Options } from './options.js';

/** The first Host wins with their second upload. */
const SHORT_FORMAT = { systemPoints: 2, cardText: 'When uploaded: deal 1 Critical Damage.' };
const SAMPLES = 40;
const LEVEL = 1.1;

/** Every second match is left running, since a finished one leaves the cache, and the cache must fill and overflow. */
export async function measureMemory({ played, standard }: Options): Promise<Section> {
  const ours = await Ours.start(await Database.start());
  const format = standard ? ours.standard : await ours.publishFormat('sprint', SHORT_FORMAT);
  const leftAfter = standard ? 50 : 1;
  const samples: number[] = [];
  let done = 0;

  await mapConcurrently(played, async (index) => {
    await (await ours.createMatch(format)).play(index % 2 ? leftAfter : Infinity);
    done += 1;
    if (done < ((samples.length + 1) * played) / SAMPLES) return;
    const megabytes = ours.server.residentBytes() / 1e6;
    samples.push(megabytes);
    if (samples.length % 10 === 0) progress(`${formatNumber(done)} matches played: ${formatNumber(megabytes)} MB`);
  });

  const quarter = (index: number): number[] => samples.slice((index * SAMPLES) / 4, ((index + 1) * SAMPLES) / 4);
  return {
    figures: [0, 1, 2, 3].map((index) => [
      `Resident MB, up to match ${formatNumber(((index + 1) * played) / 4)}`,
      quarter(index),
    ]),
    verdicts: [
      [`Most resident MB over ${formatNumber(played)} matches`, Math.max(...samples), under(400)],
      ['Level: resident memory in the last quarter, times the third', ratio(quarter(3), quarter(2)), atMost(LEVEL)],
    ],
    notes: [
      `Memory is over ${standard ? 'Standard' : 'two-action'} matches: half are played out, and half left after action ${leftAfter}.`,
    ],
  };
}
