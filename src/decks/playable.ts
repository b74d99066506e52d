import type { Host } from '../accounts/account.shapes.js';
import { deckProblemsIn, summarise } from '../catalogue/formats/deck-problems.js';
import type { Problem } from '../catalogue/formats/problem.shapes.js';
import type { Release } from '../catalogue/releases/release.js';
import { ApiError } from '../platform/errors.js';
import type { DeckList } from './deck-list.js';

/** Refuses a deck that cannot start a match, and names the cards at fault. `whose` opens the sentence. */
export function requirePlayable(list: DeckList, release: Release, formatCode: string, whose?: string): void {
  const problems = deckProblemsIn(list, release, formatCode);
  if (problems.length > 0) throw illegalDeck(problems, whose);
}

export function illegalDeck(problems: Problem[], whose = 'Your deck'): ApiError {
  return new ApiError('ILLEGAL_DECK', `${whose} cannot be played. ${summarise(problems)}`, { problems });
}

/** The same for an opponent's deck, which is private: the refusal tells nothing of its cards, nor how many are at fault. */
export function requireOpponentsPlayable(list: DeckList, release: Release, formatCode: string, opponent: Host): void {
  if (deckProblemsIn(list, release, formatCode).length === 0) return;
  const message =
    `${opponent.username}'s deck cannot be played: a change to the catalogue has made it illegal since they offered the match. ` +
    'Ask them to withdraw the offer and make another.';
  throw new ApiError('ILLEGAL_DECK', message, { problems: [{ code: 'OPPONENTS_DECK', message, line: null }] });
}
