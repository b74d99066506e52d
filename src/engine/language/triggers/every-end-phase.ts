import { PROGRAM_KINDS } from '../../cards/card.js';
import type { TriggerKind } from './kind.js';

export const onEveryEndPhase: TriggerKind<'EVERY_END_PHASE'> = {
  type: 'EVERY_END_PHASE',
  phrase: 'In every End Phase',
  slots: {},
  // "The turn" is also read as your own, and so is ambiguous.
  wordings: [`(at the end of (each|every|the) [Host's] turn|(in|during) each End Phase)`],
  meaning: "Either Host's turn is ending.",
  kinds: PROGRAM_KINDS,
  on: ['OWN_END_PHASE', 'OPPONENT_END_PHASE'],
  told: 'in the End Phase',
  inVisit: () => false,
  runs: 4,
};
