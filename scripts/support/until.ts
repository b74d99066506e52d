import { setTimeout as sleep } from 'node:timers/promises';

export const WAIT_TIMEOUT_MS = 120_000;

type Falsy = false | 0 | '' | null | undefined;

/** Polls until `check` gives something truthy, and returns that. `what` completes "waiting for". */
export async function until<T>(what: string, check: () => T | Falsy | Promise<T | Falsy>, intervalMs = 20): Promise<T> {
  const deadline = performance.now() + WAIT_TIMEOUT_MS;
  while (performance.now() < deadline) {
    const found = await check();
    if (found) return found;
    await sleep(intervalMs);
  }
  throw new Error(`Gave up after ${WAIT_TIMEOUT_MS / 1000} s of waiting for ${what}.`);
}
