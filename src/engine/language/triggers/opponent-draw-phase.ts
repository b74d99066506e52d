import { PROGRAM_KINDS } from '../../cards/card.js';
import type { TriggerKind } from './kind.js';

export const onOpponentDrawPhase: TriggerKind<'OPPONENT_DRAW_PHASE'> = {
  type: 'OPPONENT_DRAW_PHASE',
  phrase: "In your opponent's Draw Phase",
  slots: {},
  wordings: [
    `(at the (start|beginning) of [each of] your opponent's turn|(at the (start|beginning) of|during|in|on) your opponent's Draw Phase)`,
  ],
  meaning: "The other Host's turn has begun, and they have drawn.",
  kinds: PROGRAM_KINDS,
  on: ['OPPONENT_DRAW_PHASE'],
  told: "in the opponent's Draw Phase",
  inVisit: () => false,
  runs: 2,
};
