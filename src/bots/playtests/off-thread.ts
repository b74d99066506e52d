import { on } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { PlaytestReport } from './report.js';
import type { Simulation } from './simulation.js';

/** Cards that make a match grow without end then fail their playtest, and not the server. */
const RESOURCE_LIMITS = { maxOldGenerationSizeMb: 512 };

/** Runs a simulation on a thread of its own. `signal` stops it at once, even in the middle of a match. */
export async function simulateOffThread(
  simulation: Simulation,
  signal: AbortSignal,
  onProgress: (played: number) => void,
): Promise<PlaytestReport> {
  const script = new URL('simulation-thread.js', import.meta.url);
  const thread = new Worker(script, { workerData: simulation, resourceLimits: RESOURCE_LIMITS });
  try {
    const messages = on(thread, 'message', { signal, close: ['exit'] }) as AsyncIterable<[number | PlaytestReport]>;
    for await (const [message] of messages) {
      if (typeof message !== 'number') return message;
      onProgress(message);
    }
    throw new Error('The thread ended without a report.');
  } finally {
    await thread.terminate();
  }
}
