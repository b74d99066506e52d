import type { Ref } from '../state/action.js';
import { emit, type File, type Game } from '../state/game.js';
import { setDesktop } from '../state/memory.js';
import { named, refuseIf, type WhyNot } from './refusal.js';
import type { Seat } from '../state/seat.js';
import { fire } from './triggers.js';
import { without } from '../state/zones.js';

export function whyNotUpload(game: Game, { ref, card }: File): WhyNot {
  if (card.kind === 'INPUT') return `${card.name} is an Input: it is activated, outside the Upload Phase.`;
  if (game.uploadedThisTurn.includes(ref)) return `This ${card.name} has been uploaded once this turn already.`;
  return null;
}

export function upload(game: Game, seat: Seat, ref: Ref): void {
  const side = game.sides[seat];
  const file = named(side.hand, ref, 'in your Hand');
  refuseIf(whyNotUpload(game, file));

  side.hand = without(side.hand, file);
  setDesktop(side, [...side.desktop, { ref, owner: seat, card: file.card, change: 0 }]);
  game.uploadedThisTurn = [...game.uploadedThisTurn, ref];
  emit(game, { type: 'UPLOADED', seat, cards: [file] });
  fire(game, 'UPLOADED', [file]);
}
