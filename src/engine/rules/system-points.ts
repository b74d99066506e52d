import { emit, type File, type Game } from '../state/game.js';
import type { Seat } from '../state/seat.js';

export function damage(game: Game, seat: Seat, amount: number, from: readonly File[]): void {
  const side = game.sides[seat];
  side.systemPoints = Math.max(0, side.systemPoints - amount);
  emit(game, { type: 'DAMAGED', seat, cards: from, amount, systemPoints: side.systemPoints });
}

export function restore(game: Game, source: File, most: number): void {
  const side = game.sides[source.owner];
  const amount = Math.min(most, game.startingSystemPoints - side.systemPoints);
  side.systemPoints += amount;
  emit(game, { type: 'RESTORED', seat: source.owner, cards: [source], amount, systemPoints: side.systemPoints });
}
