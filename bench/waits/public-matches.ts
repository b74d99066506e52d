import { setTimeout as sleep } from 'node:timers/promises';
import { mapConcurrently } from '../support/concurrency.js';
import { median } from '../support/statistics.js';
import { timed } from '../support/timed.js';
import type { Disturbance } from './disturbance.js';
import { post, requireSuccess } from './post.js';

const PER_SECOND = 15;
const SECONDS = 5;
const QUERY = '{ publicMatches(first: 100) { nodes { turn } } }';

/** The matches are finished, so none is cached. Requests keep their pace whether or not the earlier ones are answered. */
export const publicMatches: Disturbance = {
  figure: 'median time for a page, ms',
  async prepare(ours, round) {
    if (round === 1) {
      await mapConcurrently(100, async () =>
        (await ours.createMatch(ours.standard, { terms: { public: true } })).play(),
      );
    }
    const page = async (index: number): Promise<number> => {
      await sleep((1000 * index) / PER_SECOND);
      return timed(() => post(ours, { query: QUERY }).then(requireSuccess));
    };
    return async () =>
      median(await Promise.all(Array.from({ length: PER_SECOND * SECONDS }, (_, index) => page(index))));
  },
};
