import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { IS_MEMORY_SHORT } from '../memory.js';
import { MINUTE, SECOND } from '../time/durations.js';

/** A thread takes about 80 MB, or half of that with a small young generation. */
export const THREADS = IS_MEMORY_SHORT ? 1 : Math.min(4, availableParallelism());

/** Threads that run the default export of `script`. They start when needed, and give way to requests. */
export function threadPool<Task, Result>(script: URL): Piscina<Task, Result> {
  return new Piscina({
    filename: script.href,
    minThreads: 0,
    maxThreads: THREADS,
    // A new thread is slow for its first seconds, until V8 has compiled the engine.
    idleTimeout: IS_MEMORY_SHORT ? 5 * SECOND : 5 * MINUTE,
    // Elsewhere it would lower the priority of the whole process, or fail.
    niceIncrement: process.platform === 'linux' ? 10 : 0,
    // Cards that make a match grow without end then fail their task, and not the server.
    resourceLimits: { maxOldGenerationSizeMb: 512, ...(IS_MEMORY_SHORT && { maxYoungGenerationSizeMb: 6 }) },
  });
}
