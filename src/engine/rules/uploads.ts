import type { Ref } from '../state/action.js';
import { emit, type File, type Game } from '../state/game.js';
import type { Seat } from '../state/seat.js';
import { takeFromPile } from '../state/zones.js';
import { putOnDesktop } from './moving.js';
import { named, refuseIf, type WhyNot } from './refusal.js';
import { raise } from './triggers.js';

export function whyNotUpload(game: Game, { ref, card }: File): WhyNot {
  if (card.kind === 'INPUT') return `${card.name} is an Input: it is activated, outside the Upload Phase.`;
  if (game.uploadedThisTurn.includes(ref)) return `This ${card.name} has been uploaded once this turn already.`;
  return null;
}

export function uploadFromHand(game: Game, seat: Seat, ref: Ref): void {
  const file = named(game.sides[seat].hand, ref, 'in your Hand');
  refuseIf(whyNotUpload(game, file));
  const cards = [file];
  emit(game, { type: 'UPLOADED', seat, cards });
  upload(game, seat, cards);
}

export function upload(game: Game, seat: Seat, files: readonly File[]): void {
  for (const file of files) {
    takeFromPile(game, file);
    game.uploadedThisTurn = [...game.uploadedThisTurn, file.ref];
  }
  raise(game, 'UPLOADED', putOnDesktop(game, seat, files));
}
