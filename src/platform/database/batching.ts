import DataLoader from 'dataloader';
import { groupBy } from '../collections.js';
import type { Queryable } from './database.js';

/** How many milliseconds a batch waits for the one before it, so that a slow or silent one holds up no others. */
const MAX_WAIT_MS = 10;

/**
 * Batches the keys that are asked for in one turn of the event loop, or while the last batch is in flight, into one
 * call of `load`, which returns values in the same order. So no list makes a query per row, and the busier a server is,
 * the more requests share each query. Nothing is cached: each value is read after it was asked for.
 */
export function batchLoader<Key, Value>(
  load: (keys: readonly Key[]) => Promise<(Value | Error)[]>,
): (key: Key) => Promise<Value> {
  let inFlight = 0;
  let waiting: (() => void) | null = null;

  function schedule(dispatch: () => void): void {
    const go = (): void => {
      waiting = null;
      clearTimeout(timer);
      setImmediate(dispatch);
    };
    const timer = inFlight > 0 ? setTimeout(go, MAX_WAIT_MS) : undefined;
    if (timer) waiting = go;
    else go();
  }

  async function loadBatch(keys: readonly Key[]): Promise<(Value | Error)[]> {
    inFlight += 1;
    try {
      return await load(keys);
    } finally {
      inFlight -= 1;
      waiting?.();
    }
  }

  const loader = new DataLoader(loadBatch, { cache: false, batchScheduleFn: schedule });
  return (key) => loader.load(key);
}

/** Batches separately for the connection pool and for each transaction. */
export function batchLoaderPerDb<Key, Value>(
  load: (keys: readonly Key[], db: Queryable) => Promise<(Value | Error)[]>,
): (key: Key, db: Queryable) => Promise<Value> {
  const loaders = new WeakMap<Queryable, (key: Key) => Promise<Value>>();
  return (key, db) => {
    const loader = loaders.get(db) ?? batchLoader((keys: readonly Key[]) => load(keys, db));
    loaders.set(db, loader);
    return loader(key);
  };
}

/** A batched look-up by key. `load` may return rows in any order, and leaves out those that do not exist. */
export function batchedByKey<Value>(
  load: (keys: string[]) => Promise<Value[]>,
  keyOf: (value: Value) => string,
): (key: string) => Promise<Value | null> {
  return batchLoader(async (keys) => {
    const values = new Map((await load([...new Set(keys)])).map((value) => [keyOf(value), value]));
    return keys.map((key) => values.get(key) ?? null);
  });
}

/** A batched look-up where a key has any number of rows. */
export function batchedGroupsByKey<Row>(
  load: (keys: string[]) => Promise<Row[]>,
  keyOf: (row: Row) => string,
): (key: string) => Promise<Row[]> {
  return batchLoader(async (keys) => {
    const groups = groupBy(await load([...new Set(keys)]), keyOf);
    return keys.map((key) => groups.get(key) ?? []);
  });
}

/**
 * SQL for an array parameter that hides it from the planner, which would otherwise replan a prepared statement for each
 * length.
 */
export function opaqueArray(parameter: string, type: string): string {
  return `(SELECT ${parameter}::${type}[])::${type}[]`;
}
