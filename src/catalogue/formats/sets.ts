import { listed } from '../../engine/index.js';
import { ApiError } from '../../platform/errors.js';
import { distinctLabels, labelKey } from '../cards/labels.js';
import type { Release } from '../releases/release.js';
import { setOf } from './deck-problems.js';

/** The sets that a format of this release can name. */
export function setsIn({ cards }: Release): string[] {
  return distinctLabels(cards.map(setOf));
}

/** Each set once, spelt as its cards spell it. Refuses one that no card belongs to. */
export function knownSets(written: readonly string[], release: Release): string[] {
  const sets = setsIn(release);
  return distinctLabels(written).map((name) => {
    const set = sets.find((each) => labelKey(each) === labelKey(name));
    if (set) return set;
    throw new ApiError('BAD_USER_INPUT', `No card is of the set "${name}". Choose among ${listed(sets.slice(0, 20))}.`);
  });
}
