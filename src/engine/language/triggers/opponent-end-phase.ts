import { PROGRAM_KINDS } from '../../cards/card.js';
import type { TriggerKind } from './kind.js';

export const onOpponentEndPhase: TriggerKind<'OPPONENT_END_PHASE'> = {
  type: 'OPPONENT_END_PHASE',
  phrase: "In your opponent's End Phase",
  slots: {},
  wordings: [
    `(at the end of [each of] your opponent's turn|(at the (start|beginning) of|during|in|on) your opponent's End Phase)`,
  ],
  meaning: "The other Host's turn is ending.",
  kinds: PROGRAM_KINDS,
  on: ['OPPONENT_END_PHASE'],
  told: "in the opponent's End Phase",
  inVisit: () => false,
  runs: 2,
};
