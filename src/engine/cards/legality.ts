import type { Deck } from '../rules/set-up.js';
import { counted } from '../words.js';

export interface Format {
  readonly code: string;
  readonly name: string;
  readonly systemPoints: number;
  /** See `SetUp`. */
  readonly firstSeatHandicap?: number;
  readonly deckSize: number;
  readonly copies: number;
  /** Lower limits for single cards, by card code; 0 bans. */
  readonly limits: readonly { readonly code: string; readonly copies: number }[];
}

export interface DeckProblem {
  readonly code: 'WRONG_SIZE' | 'TOO_MANY_COPIES' | 'BANNED_CARD';
  readonly message: string;
}

/** Everything that keeps a deck, which lists each card once, from being played in a format. */
export function deckProblems(deck: Deck, format: Format): DeckProblem[] {
  const problems: DeckProblem[] = [];

  const size = deck.reduce((total, { count }) => total + count, 0);
  if (size !== format.deckSize) {
    const remedy = `${size < format.deckSize ? 'add' : 'remove'} ${Math.abs(format.deckSize - size)}`;
    const message = `The deck has ${counted(size, 'card')}, but ${format.name} needs exactly ${format.deckSize}: ${remedy}.`;
    problems.push({ code: 'WRONG_SIZE', message });
  }

  for (const { card, count } of deck) {
    const allowed = Math.min(format.copies, format.limits.find(({ code }) => code === card.code)?.copies ?? Infinity);
    if (allowed === 0) {
      problems.push({ code: 'BANNED_CARD', message: `${card.name} is banned in ${format.name}.` });
    } else if (count > allowed) {
      const message = `The deck has ${count} copies of ${card.name}, but ${format.name} allows ${allowed}.`;
      problems.push({ code: 'TOO_MANY_COPIES', message });
    }
  }
  return problems;
}
