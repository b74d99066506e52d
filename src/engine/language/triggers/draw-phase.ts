import { PROGRAM_KINDS } from '../../cards/card.js';
import type { TriggerKind } from './kind.js';

export const onDrawPhase: TriggerKind<'DRAW_PHASE'> = {
  type: 'DRAW_PHASE',
  phrase: 'In your Draw Phase',
  slots: {},
  wordings: [
    '(at the (start|beginning) of (your|each of your) turn|((at the (start|beginning) of|during|in|on)|at) (your|each of your) Draw Phase)',
  ],
  meaning: "Its Host's turn has begun, and they have drawn.",
  kinds: PROGRAM_KINDS,
  on: ['OWN_DRAW_PHASE'],
  told: 'in the Draw Phase',
  inVisit: () => true,
  runs: 2,
};
