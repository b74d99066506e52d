import type { File, Game } from './game.js';
import { below } from './random.js';

/** Thrown in a forecast at the point where what follows would depend on something hidden. */
export class Unforeseeable extends Error {
  constructor(readonly needs: 'DRAW' | 'CHANCE') {
    super(`What follows depends on ${needs === 'DRAW' ? 'a draw' : 'chance'}.`);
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
  return candidates.toSorted((a, b) => (a.ref < b.ref ? -1 : 1)).slice(place, place + 1);
}
