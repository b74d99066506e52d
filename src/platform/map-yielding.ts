import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 10;

/** `map` that yields to the event loop every few milliseconds, since a whole catalogue can take seconds. */
export async function mapYielding<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  let pauseAt = performance.now() + SLICE_MS;
  for (const item of items) {
    results.push(work(item));
    if (performance.now() < pauseAt) continue;
    await setImmediate();
    pauseAt = performance.now() + SLICE_MS;
  }
  return results;
}
