import { SECOND } from '../../platform/time/durations.js';
import type { Conditions } from '../deal.js';
import type { Workers } from '../runs/tasks.js';
import { Evolution, type Checkpoint, type SearchPlan } from './evolution.js';
import type { FoundDeck } from './deck-search.shapes.js';
import type { Trial } from './trials.js';

const TRIALS_A_TASK = 12;

export interface SearchState {
  /** How much of the time limit has been used. */
  readonly secondsSpent: number;
  readonly played: number;
  readonly checkpoint?: Checkpoint;
  readonly decks: FoundDeck[];
}

/** Searches until `seconds` have been spent, starting from where an earlier run stopped. */
export async function searchDecks(
  plan: SearchPlan & { readonly seconds: number },
  workers: Workers,
  from: Omit<SearchState, 'decks'> = { secondsSpent: 0, played: 0 },
  onProgress?: (state: SearchState) => void,
): Promise<SearchState> {
  const evolution = new Evolution(plan, from.checkpoint);
  const { systemPoints, firstSeatHandicap, seed, seconds } = plan;
  const startedAt = performance.now();
  const spent = (): number => Math.min(seconds, from.secondsSpent + (performance.now() - startedAt) / SECOND);
  let { played } = from;
  const state = (): SearchState => ({
    secondsSpent: spent(),
    played,
    checkpoint: evolution.checkpoint,
    decks: evolution.found(),
  });

  function* tasks(): Generator<{ conditions: Conditions; trials: Trial[] }> {
    const conditions = { systemPoints, firstSeatHandicap, seed };
    // The last task comes when the time is up, so even the shortest search on the busiest server measures its decks.
    for (let progress = 0; progress < 1;) {
      progress = spent() / seconds;
      yield { conditions, trials: evolution.nextTrials(TRIALS_A_TASK, progress) };
    }
  }

  for await (const results of workers('playTrials', tasks())) {
    for (const result of results) evolution.record(result);
    played += results.length;
    onProgress?.(state());
  }
  return state();
}
