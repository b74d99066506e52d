import type { Ref } from './action.js';
import type { BySeat, Seat } from './seat.js';

interface Labelled {
  readonly ref: Ref;
}

/** Every replay labels both decks, so each ref is spelt only once. */
const spelt: BySeat<Ref[]> = { FIRST: [], SECOND: [] };

export function refOf(owner: Seat, number: number): Ref {
  return (spelt[owner][number] ??= (owner === 'FIRST' ? 'a' : 'b') + String(number).padStart(2, '0'));
}

export function withRef<T extends Labelled>(zone: readonly T[], ref: Ref | null): T | undefined {
  for (const file of zone) if (file.ref === ref) return file;
  return undefined;
}

export function refsOf(files: readonly Labelled[]): Ref[] {
  return files.map((file) => file.ref);
}

/** By letter, then by number. */
export function sortedByRef<T extends Labelled>(files: readonly T[]): T[] {
  return files.toSorted(
    ({ ref: a }, { ref: b }) => a.charCodeAt(0) - b.charCodeAt(0) || a.length - b.length || (a < b ? -1 : 1),
  );
}
