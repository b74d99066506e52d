import { SENTENCES_SCHEMA } from '../language/sentences.js';
import type { Sentence } from './card.js';

/**
 * Compiled card text as any release stored it, validated and in today's form; null if it is not that. Releases,
 * drafts, playtests and records are all read through here. The schema comes from the slots of each phrase, so a field
 * that is added later must be optional there, or have a default.
 */
export function readSentences(stored: unknown): Sentence[] | null {
  return SENTENCES_SCHEMA.safeParse(stored).data ?? null;
}
