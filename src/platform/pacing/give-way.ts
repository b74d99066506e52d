import { setImmediate, setTimeout } from 'node:timers/promises';

/** How long bulk work may run before the server looks at its sockets again. A move needs about five such looks. */
export const SLICE_MS = 3;

const LONGEST_PAUSE_MS = 20;

const reasonsToPause = new Set<() => boolean>();
const waiting: (() => void)[] = [];
let resuming = false;

/**
 * Resolves when the caller may go on with bulk work. All callers share one slice of each turn of the event loop, in the
 * order that they asked. What a caller does until it next waits for I/O counts towards the slice.
 */
export function giveWay(): Promise<void> {
  return new Promise((resolve) => {
    waiting.push(resolve);
    if (!resuming) void resumeAll();
  });
}

/** Bulk work pauses between slices while `reason` holds, though not for long. Returns the function that ends this. */
export function pauseBulkWorkWhile(reason: () => boolean): () => void {
  reasonsToPause.add(reason);
  return () => reasonsToPause.delete(reason);
}

async function resumeAll(): Promise<void> {
  resuming = true;
  while (waiting.length > 0) {
    await setImmediate();
    const pauseEnds = performance.now() + LONGEST_PAUSE_MS;
    while ([...reasonsToPause].some((reason) => reason()) && performance.now() < pauseEnds) await setTimeout(1);
    const start = performance.now();
    while (waiting.length > 0 && performance.now() - start < SLICE_MS) {
      waiting.shift()?.();
      await promisesSettled();
    }
    // After a step that could not be divided, so that no request meets two of them.
    const taken = performance.now() - start;
    if (taken > 4 * SLICE_MS) await setTimeout(2 * taken);
  }
  resuming = false;
}

/** A tick that is queued from a promise callback runs once no more of those are left. */
function promisesSettled(): Promise<void> {
  return new Promise((resolve) => process.nextTick(resolve));
}
