/** The first of the items that score highest. */
export function best<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  let leader: T | undefined;
  let highest = -Infinity;
  for (const item of items) {
    const scored = score(item);
    if (leader === undefined || scored > highest) [leader, highest] = [item, scored];
  }
  return leader;
}

/** Highest score first; ties keep their order. */
export function ranked<T>(items: readonly T[], score: (item: T) => number): T[] {
  return items.toSorted((a, b) => score(b) - score(a));
}

/** The first item for each key. */
export function distinct<T>(items: readonly T[], keyOf: (item: T) => string): T[] {
  const keys = items.map(keyOf);
  return items.filter((_, place) => keys.indexOf(keys[place] as string) === place);
}

export function sum<T>(items: readonly T[], amountOf: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += amountOf(item);
  return total;
}
