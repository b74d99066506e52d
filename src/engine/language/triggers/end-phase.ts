import { PROGRAM_KINDS } from '../../cards/card.js';
import type { TriggerKind } from './kind.js';

export const onEndPhase: TriggerKind<'END_PHASE'> = {
  type: 'END_PHASE',
  phrase: 'In your End Phase',
  slots: {},
  wordings: [
    '(at the end of (your|each of your|the) turn|((at the (start|beginning) of|during|in|on)|at) (your|each of your) End Phase)',
  ],
  meaning: "Its Host's turn is ending.",
  kinds: PROGRAM_KINDS,
  on: ['OWN_END_PHASE'],
  told: 'in the End Phase',
  inVisit: () => false,
  runs: 2.5,
};
