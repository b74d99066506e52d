import { PROGRAM_KINDS } from '../../cards/card.js';
import type { TriggerKind } from './kind.js';

export const onOpponentActivates: TriggerKind<'OPPONENT_ACTIVATES'> = {
  type: 'OPPONENT_ACTIVATES',
  phrase: 'When your opponent activates an Input',
  slots: {},
  wordings: ['When your opponent (activate|play|use) an Input [card]'],
  meaning: 'Your opponent has paid for an Input, which has not resolved yet.',
  kinds: PROGRAM_KINDS,
  on: ['ACTIVATED'],
  watches: ({ seat }, { host }) => seat !== host,
  told: 'on the activation of an Input',
  inVisit: () => false,
  runs: 1,
};
