/** How many matches are played at once. */
export const LANES = 16;

/** Calls `work` with each number below `count`, `LANES` at a time, and gives the results in order. */
export async function inLanes(count, work) {
  const results = [];
  let next = 0;
  const lane = async () => {
    while (next < count) {
      const index = next++;
      results[index] = await work(index);
    }
  };
  await Promise.all(Array.from({ length: LANES }, lane));
  return results;
}
