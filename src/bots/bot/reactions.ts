import {
  inputOperations,
  PASS,
  possibleResponses,
  suppose,
  type Ref,
  type Seat,
  type View,
} from '../../engine/index.js';
import type { Reaction } from '../../matches/play/reactions.js';
import { ranked } from './ranking.js';
import { among, refsOf } from './situation.js';
import { worthOf } from './worth.js';

/**
 * What the bot would leave behind as it hands over. It is asked if it could Cancel an Input, and lets the rest resolve.
 */
export function ordersWhileAway(view: View, seat: Seat): { reactions: Reaction[]; freeOrder: Ref[] } {
  const { hand, desktop } = view.sides[seat];
  const cancels = (ref: Ref): boolean =>
    among(hand, [ref]).some(({ card }) => inputOperations(card).some(({ type }) => type === 'CANCEL'));
  const canCancel = possibleResponses(suppose(view), seat).some(({ ref }) => cancels(ref));
  const viruses = desktop.filter(({ card }) => card.kind === 'VIRUS');
  return {
    reactions: [{ at: 'RESPOND', action: canCancel ? null : PASS }],
    freeOrder: refsOf(ranked(viruses, ({ card, memory }) => memory / Math.max(worthOf(card), 0.1))),
  };
}
