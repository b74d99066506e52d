import { PROGRAM_KINDS } from '../../cards/card.js';
import type { TriggerKind } from './kind.js';

export const onYouRestore: TriggerKind<'YOU_RESTORE'> = {
  type: 'YOU_RESTORE',
  phrase: 'When you restore System Points',
  slots: {},
  wordings: ['When you (gain|regain|restore) [a|one or more] System Points'],
  meaning: 'You have regained at least 1 System Point.',
  kinds: PROGRAM_KINDS,
  on: ['RESTORED'],
  watches: ({ seat }, { host }) => seat === host,
  told: 'on System Points being restored',
  inVisit: () => false,
  runs: 0.6,
};
