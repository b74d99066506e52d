import { deckProblemsIn } from '../catalogue/deck-problems.js';
import type { Release } from '../catalogue/release.js';
import { ApiError } from '../platform/errors.js';
import type { DeckList } from './deck-list.js';

export { deckProblemsIn };

const MOST_PROBLEMS_TOLD = 5;

/** Refuses a deck that cannot start a match. `whose` opens the sentence. */
export function requirePlayable(list: DeckList, release: Release, formatCode: string, whose = 'Your deck'): void {
  const problems = deckProblemsIn(list, release, formatCode);
  if (problems.length === 0) return;
  const told = problems.slice(0, MOST_PROBLEMS_TOLD).map(({ message }) => message);
  if (problems.length > told.length) told.push(`\`problems\` lists ${problems.length - told.length} more.`);
  throw new ApiError('ILLEGAL_DECK', `${whose} cannot be played. ${told.join(' ')}`, { problems });
}
