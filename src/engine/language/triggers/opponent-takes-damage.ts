import { PROGRAM_KINDS } from '../../cards/card.js';
import type { TriggerKind } from './kind.js';

export const onOpponentTakesDamage: TriggerKind<'OPPONENT_TAKES_DAMAGE'> = {
  type: 'OPPONENT_TAKES_DAMAGE',
  phrase: 'When your opponent takes damage',
  slots: {},
  wordings: ['When your opponent ((take|is dealt) [Critical] damage|lose System Points)'],
  meaning: 'Your opponent has lost System Points: once for each loss.',
  kinds: PROGRAM_KINDS,
  on: ['TOOK_DAMAGE'],
  watches: ({ seat }, { host }) => seat !== host,
  told: 'on damage to the opponent',
  inVisit: () => false,
  runs: 2,
};
