import { isForecast, pickAtRandom, Unforeseeable } from '../state/chance.js';
import { emit, type File, type Game } from '../state/game.js';
import type { Seat } from '../state/seat.js';
import { damage } from './system-points.js';
import { moveFile } from '../state/zones.js';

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
    damage(game, seat, side.missedDraws, []);
  }
}

/** Returns whether anything was Deleted. */
export function deleteAtRandom(game: Game, seat: Seat, count: number, source: File): boolean {
  const side = game.sides[seat];
  if (side.hand.length === 0) return false;
  if (isForecast(game)) throw new Unforeseeable('CHANCE');

  const cards: File[] = [];
  for (let tried = 0; tried < count; tried++) {
    for (const file of pickAtRandom(game, side.hand)) {
      moveFile(game, file, 'hand', 'recycleBin');
      cards.push(file);
    }
  }
  emit(game, { type: 'DELETED', seat, source, cards });
  return true;
}
