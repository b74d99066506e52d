import { giveWay, SLICE_MS } from './pacing/give-way.js';

/** `map` that gives way to requests every few milliseconds, since a whole catalogue can take seconds. */
export async function mapYielding<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  let pauseAt = performance.now() + SLICE_MS;
  for (const item of items) {
    results.push(work(item));
    if (performance.now() < pauseAt) continue;
    await giveWay();
    pauseAt = performance.now() + SLICE_MS;
  }
  return results;
}
