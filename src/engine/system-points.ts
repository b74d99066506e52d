import { tell, type File, type Game } from './game.js';
import type { Seat } from './seat.js';

export function damage(game: Game, seat: Seat, amount: number, from: readonly File[]): void {
  const side = game.sides[seat];
  side.systemPoints = Math.max(0, side.systemPoints - amount);
  tell(game, { type: 'DAMAGED', seat, cards: from, amount, systemPoints: side.systemPoints });
}

export function restore(game: Game, source: File, most: number): void {
  const side = game.sides[source.owner];
  const amount = Math.min(most, game.startingSystemPoints - side.systemPoints);
  side.systemPoints += amount;
  tell(game, { type: 'RESTORED', seat: source.owner, cards: [source], amount, systemPoints: side.systemPoints });
}
