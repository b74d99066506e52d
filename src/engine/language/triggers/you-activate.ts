import { PROGRAM_KINDS } from '../../cards/card.js';
import type { TriggerKind } from './kind.js';

export const onYouActivate: TriggerKind<'YOU_ACTIVATE'> = {
  type: 'YOU_ACTIVATE',
  phrase: 'When you activate an Input',
  slots: {},
  wordings: ['When you (activate|play|use) an Input [card]'],
  meaning: 'You have paid for an Input, which has not resolved yet.',
  kinds: PROGRAM_KINDS,
  on: ['ACTIVATED'],
  watches: ({ seat }, { host }) => seat === host,
  told: 'on the activation of an Input',
  inVisit: () => true,
  runs: 1.2,
};
