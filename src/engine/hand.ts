import { isForecast, pickAtRandom, Unforeseeable } from './chance.js';
import { tell, type File, type Game } from './game.js';
import type { Seat } from './seat.js';
import { damage } from './system-points.js';
import { moveFile } from './zones.js';

export function draw(game: Game, seat: Seat, count: number): void {
  const side = game.sides[seat];
  const cards = side.directory.slice(0, count);
  if (cards.length > 0) {
    if (isForecast(game)) throw new Unforeseeable('DRAW');
    side.directory = side.directory.slice(count);
    side.hand = [...side.hand, ...cards];
    tell(game, { type: 'DREW', seat, cards, amount: cards.length });
  }
  for (let drawn = cards.length; drawn < count; drawn++) {
    side.missedDraws += 1;
    tell(game, { type: 'DRAW_MISSED', seat });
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
  tell(game, { type: 'DELETED', seat, source, cards });
  return true;
}
