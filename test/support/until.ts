import { setTimeout as sleep } from 'node:timers/promises';

/** Waits for something that happens in the background, and returns the first truthy value of `look`. */
export async function until<T>(look: () => T | Promise<T>, patienceMs = 30_000): Promise<NonNullable<T>> {
  const deadline = performance.now() + patienceMs;
  for (;;) {
    const found = await look();
    if (found) return found;
    if (performance.now() > deadline) throw new Error(`Gave up waiting for ${look}`);
    await sleep(20);
  }
}
