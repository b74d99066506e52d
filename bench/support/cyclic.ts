import { required } from '../../scripts/support/required.js';

/** The item at `index`, in a list that repeats without end. */
export function cyclic<T>(items: readonly T[], index: number): T {
  return required(items[index % items.length], 'at least one item');
}
