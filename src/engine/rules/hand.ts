import { isForecast, pickAtRandom, Unforeseeable } from '../state/chance.js';
import { emit, type File, type Game } from '../state/game.js';
import { NONE } from '../state/none.js';
import type { Seat } from '../state/seat.js';
import { moveCards } from './moving.js';
import { loseSystemPoints } from './system-points.js';

export function draw(game: Game, seat: Seat, count: number): void {
  const side = game.sides[seat];
  const cards = side.directory.slice(0, count);
  if (cards.length > 0) {
    if (isForecast(game)) throw new Unforeseeable('DRAW');
    side.directory = side.directory.slice(count);
    side.hand = [...side.hand, ...cards];
    emit(game, { type: 'DREW', seat, cards, amount: cards.length });
  }
  for (let drawn = cards.length; drawn < count; drawn++) {
    side.missedDraws += 1;
    emit(game, { type: 'DRAW_MISSED', seat });
    loseSystemPoints(game, seat, side.missedDraws, NONE);
  }
}

/** Returns whether anything was Deleted. */
export function deleteAtRandom(game: Game, seat: Seat, count: number, source: File): boolean {
  const side = game.sides[seat];
  if (side.hand.length === 0) return false;
  if (isForecast(game)) throw new Unforeseeable('CHANCE');

  const cards: File[] = [];
  while (cards.length < count && side.hand.length > 0) {
    const picked = pickAtRandom(game, side.hand);
    moveCards(game, picked, 'recycleBin');
    cards.push(...picked);
  }
  emit(game, { type: 'DELETED', seat, source, cards });
  return true;
}
