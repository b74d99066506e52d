/** How many matches are played at once. */
export const CONCURRENCY = 16;

/** Calls `work` with each number below `count`, `CONCURRENCY` at a time, and gives the results in order. */
export async function mapConcurrently<T>(count: number, work: (index: number) => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  let next = 0;
  const worker = async (): Promise<void> => {
    while (next < count) {
      const index = next++;
      results[index] = await work(index);
    }
  };
  await Promise.all(Array.from({ length: CONCURRENCY }, worker));
  return results;
}
