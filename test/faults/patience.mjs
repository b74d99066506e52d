import { setTimeout as sleep } from 'node:timers/promises';

/** The longest that any answer may take. The server gives a silent database 5 seconds; the rest is for a busy machine. */
export const PROMPT_MS = 30_000;
export const PATIENCE_MS = 120_000;

/** Polls until `condition` gives something, and returns that. */
export async function until(what, condition, everyMs = 20) {
  const deadline = performance.now() + PATIENCE_MS;
  while (performance.now() < deadline) {
    const outcome = await condition();
    if (outcome) return outcome;
    await sleep(everyMs);
  }
  throw new Error(`Waited ${PATIENCE_MS / 1000} s in vain for ${what}.`);
}
