import { PROGRAM_KINDS } from '../../cards/card.js';
import type { TriggerKind } from './kind.js';

export const onYouTakeDamage: TriggerKind<'YOU_TAKE_DAMAGE'> = {
  type: 'YOU_TAKE_DAMAGE',
  phrase: 'When you take damage',
  slots: {},
  wordings: [
    'When (you (take|are dealt) [Critical] damage|you lose System Points|your System (take [Critical] damage|is damaged))',
  ],
  meaning: 'You have lost System Points: once for each loss that is not wholly prevented.',
  kinds: PROGRAM_KINDS,
  on: ['TOOK_DAMAGE'],
  watches: ({ seat }, { host }) => seat === host,
  told: 'on damage to its Host',
  inVisit: () => false,
  runs: 2,
};
