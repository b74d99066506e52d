import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { MINUTE } from '../time/durations.js';

export const THREADS = Math.min(4, availableParallelism());

/** Threads that run the default export of `script`. They start when needed, and give way to requests. */
export function threadPool<Task, Result>(script: URL): Piscina<Task, Result> {
  return new Piscina({
    filename: script.href,
    minThreads: 0,
    maxThreads: THREADS,
    // A new thread is slow for its first seconds, until V8 has compiled the engine.
    idleTimeout: 5 * MINUTE,
    niceIncrement: 5,
    // Cards that make a match grow without end then fail their task, and not the server.
    resourceLimits: { maxOldGenerationSizeMb: 512 },
  });
}
