import DataLoader from 'dataloader';

/**
 * Gathers what is asked for in one turn of the event loop into one call of `load`, which answers in the same order.
 * So no list makes a query per row, and a busy server makes one for many requests. Nothing is remembered between
 * batches: each answer is read after it was asked for.
 */
export function gathered<Key, Value>(load: (keys: readonly Key[]) => Promise<Value[]>): (key: Key) => Promise<Value> {
  const loader = new DataLoader(load, { cache: false, batchScheduleFn: (dispatch) => setImmediate(dispatch) });
  return (key) => loader.load(key);
}

/** A `gathered` look-up by key. `load` may answer in any order, and leaves out what does not exist. */
export function batched<Value>(
  load: (keys: string[]) => Promise<Value[]>,
  keyOf: (value: Value) => string,
): (key: string) => Promise<Value | null> {
  return gathered(async (keys) => {
    const values = new Map((await load([...new Set(keys)])).map((value) => [keyOf(value), value]));
    return keys.map((key) => values.get(key) ?? null);
  });
}

/** SQL for an array parameter. Shown the array itself, PostgreSQL would plan a prepared statement anew for each length. */
export function opaqueArray(parameter: string, type: string): string {
  return `(SELECT ${parameter}::${type}[])::${type}[]`;
}
