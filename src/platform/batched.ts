import DataLoader from 'dataloader';

/**
 * A look-up by one key that is made together with all others of the same tick, so that no list makes a query per row.
 * Nothing is remembered between batches, so one can serve every request.
 */
export function batched<Value>(
  load: (keys: string[]) => Promise<Value[]>,
  keyOf: (value: Value) => string,
): (key: string) => Promise<Value | null> {
  const loader = new DataLoader<string, Value | null>(
    async (keys) => {
      const values = new Map((await load([...new Set(keys)])).map((value) => [keyOf(value), value]));
      return keys.map((key) => values.get(key) ?? null);
    },
    { cache: false },
  );
  return (key) => loader.load(key);
}
