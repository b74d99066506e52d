import { isTag, type Lexicon } from '../../engine/index.js';
import { ApiError } from '../../platform/errors.js';
import { distinctLabels } from './labels.js';

/** Bounded because the compiler tries each of them wherever a tag may stand, and offers them all as completions. */
export const MAX_DIFFERENT_TAGS = 500;

/** `lexicon` with the tags of the cards that are being written, so that their texts can refer to them at once. */
export function withTags(lexicon: Lexicon, written: readonly string[]): Lexicon {
  return { ...lexicon, tags: distinctLabels([...(lexicon.tags ?? []), ...written.filter(isTag)]) };
}

/** Refuses a change that brings new tags to a catalogue which has no room for them. */
export function requireUnderTagLimit({ tags: before = [] }: Lexicon, { tags: after = [] }: Lexicon): void {
  if (after.length <= Math.max(before.length, MAX_DIFFERENT_TAGS)) return;
  throw new ApiError(
    'LIMIT_REACHED',
    `The catalogue holds at most ${MAX_DIFFERENT_TAGS} different tags, and this would make ${after.length.toLocaleString('en')}.`,
  );
}
