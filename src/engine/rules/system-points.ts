import { emit, type File, type Game } from '../state/game.js';
import type { Seat } from '../state/seat.js';
import { raiseForHost } from './triggers.js';

/**
 * Deals the damage of several cards as one loss. Prevention takes them in order. Returns those that got any through.
 */
export function damage<T extends File>(game: Game, seat: Seat, from: readonly T[], amountOf: (card: T) => number): T[] {
  const side = game.sides[seat];
  let prevented = 0;
  let dealt = 0;
  const dealers = from.filter((card) => {
    const amount = amountOf(card);
    const stopped = side.preventsAll ? amount : Math.min(amount, side.prevention - prevented);
    prevented += stopped;
    dealt += amount - stopped;
    return amount > stopped;
  });
  if (prevented > 0) {
    if (!side.preventsAll) side.prevention -= prevented;
    emit(game, { type: 'DAMAGE_PREVENTED', seat, amount: prevented });
  }
  if (dealt > 0) loseSystemPoints(game, seat, dealt, dealers);
  return dealers;
}

/** Damage that can no longer be prevented. */
export function loseSystemPoints(game: Game, seat: Seat, amount: number, from: readonly File[]): void {
  const side = game.sides[seat];
  side.systemPoints = Math.max(0, side.systemPoints - amount);
  emit(game, { type: 'DAMAGED', seat, cards: from, amount, systemPoints: side.systemPoints });
  raiseForHost(game, 'TOOK_DAMAGE', seat);
}

export function restore(game: Game, seat: Seat, max: number, source: File): void {
  const side = game.sides[seat];
  const amount = Math.min(max, game.startingSystemPoints - side.systemPoints);
  side.systemPoints += amount;
  emit(game, { type: 'RESTORED', seat, cards: [source], amount, systemPoints: side.systemPoints });
  if (amount > 0) raiseForHost(game, 'RESTORED', seat);
}
