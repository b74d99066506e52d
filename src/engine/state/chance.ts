import type { Card } from '../cards/card.js';
import type { File, Game } from './game.js';
import { below } from './random.js';
import { sortedByRef } from './refs.js';

/** Stands for each hidden card in a forecast, and in a game that is supposed from a view. */
export const UNKNOWN_CARD: Card = { code: '', name: 'an unknown card', kind: 'INPUT', memory: 9, sentences: [] };

const NEEDS = { DRAW: 'a draw', CHANCE: 'chance', HIDDEN_CARDS: 'cards that you cannot see' };

/** Thrown in a forecast at the point where what follows would depend on something hidden. */
export class Unforeseeable extends Error {
  constructor(readonly needs: keyof typeof NEEDS) {
    super(`What follows depends on ${NEEDS[needs]}.`);
  }
}

export function isForecast(game: Game): boolean {
  return game.stream === null;
}

/** One of `candidates`, in a list; with no candidate nothing is taken from the stream. */
export function pickAtRandom<T extends File>(game: Game, candidates: readonly T[]): T[] {
  if (candidates.length === 0) return [];
  if (game.stream === null) {
    if (candidates.length > 1) throw new Unforeseeable('CHANCE');
    return [...candidates];
  }
  const place = below(game.stream, candidates.length);
  return sortedByRef(candidates).slice(place, place + 1);
}
