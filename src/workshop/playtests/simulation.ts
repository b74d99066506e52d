import type { Workers } from '../runs/tasks.js';
import type { Plan } from './plan.js';
import type { PlayedMatch } from './play-matches.js';
import { buildReport } from './report.js';
import type { PlaytestReport } from './report.shapes.js';
import { chooseSamples, type StoredSamples } from './samples.js';

const MATCHES_A_TASK = 4;

export async function simulate(
  plan: Plan,
  workers: Workers,
  onProgress?: (played: number) => void,
): Promise<{ report: PlaytestReport; samples: StoredSamples }> {
  const played: PlayedMatch[] = [];
  for await (const matches of workers('playMatches', tasksOf(plan))) {
    played.push(...matches);
    onProgress?.(played.length);
  }
  const samples = chooseSamples(plan, played);
  return { report: buildReport(plan, played, samples), samples };
}

function* tasksOf(plan: Plan): Generator<{ plan: Plan; numbers: number[] }> {
  const size = plan.pilots?.includes('HARD') ? 1 : MATCHES_A_TASK;
  for (let from = 0; from < plan.matches; from += size) {
    yield { plan, numbers: Array.from({ length: Math.min(size, plan.matches - from) }, (_, place) => from + place) };
  }
}
