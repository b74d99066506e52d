import { deckProblemsIn, inWords } from '../catalogue/deck-problems.js';
import type { Release } from '../catalogue/release.js';
import { ApiError } from '../platform/errors.js';
import type { DeckList } from './deck-list.js';

export { deckProblemsIn };

/** Refuses a deck that cannot start a match. `whose` opens the sentence. */
export function requirePlayable(list: DeckList, release: Release, formatCode: string, whose = 'Your deck'): void {
  const problems = deckProblemsIn(list, release, formatCode);
  if (problems.length === 0) return;
  throw new ApiError('ILLEGAL_DECK', `${whose} cannot be played. ${inWords(problems)}`, { problems });
}
