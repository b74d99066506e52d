import { createHash } from 'node:crypto';
import { Match } from '../api/match.shapes.js';
import type { SeenMatch } from '../view/seen-match.js';

/**
 * A hash of what this viewer sees, and of nothing else, so it leaks nothing. It needs no replay, since the table
 * follows from the version and the seat. `secondsLeft` is left out: it changes with every reading.
 */
export function viewTag(match: SeenMatch): string {
  const view = JSON.stringify(Match.parse(match), (key, value: unknown) => (key === 'secondsLeft' ? undefined : value));
  return createHash('sha256').update(view).digest('base64url').slice(0, 22);
}
