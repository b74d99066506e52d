import type { Format } from './format.shapes.js';

/** What a format that release 1.0.0 stored lacks. */
const ADDED_LATER = { firstSeatHandicap: 0, sets: [] } satisfies Partial<Format>;

export function readFormat(stored: unknown): Format {
  return { ...ADDED_LATER, ...(stored as Format) };
}
