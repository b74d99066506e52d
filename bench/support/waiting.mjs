import { setTimeout as sleep } from 'node:timers/promises';

export const PATIENCE_MS = 60_000;

/** Asks until `check` gives something truthy, and returns that. */
export async function until(what, check, everyMs = 5) {
  const deadline = performance.now() + PATIENCE_MS;
  while (performance.now() < deadline) {
    const found = await check();
    if (found) return found;
    await sleep(everyMs);
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
