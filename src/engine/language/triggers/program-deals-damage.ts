import { PROGRAM_KINDS } from '../../cards/card.js';
import type { Description } from '../../cards/selector.js';
import { WATCHED, watchedOf } from '../descriptions.js';
import { watchesProgram, type TriggerKind } from './kind.js';

export const onProgramDealsDamage: TriggerKind<'PROGRAM_DEALS_DAMAGE', { watched: Description }> = {
  type: 'PROGRAM_DEALS_DAMAGE',
  phrase: 'When {watched} deals damage',
  slots: { watched: WATCHED },
  wordings: [
    'When {watched} deal Critical Damage',
    watchedOf('ENEMY', 'deal [Critical] damage to you', (watched) => ({ type: 'PROGRAM_DEALS_DAMAGE', watched })),
    watchedOf('FRIENDLY', 'deal [Critical] damage to your opponent', (watched) => ({
      type: 'PROGRAM_DEALS_DAMAGE',
      watched,
    })),
  ],
  meaning: 'A Virus that fits dealt damage by attacking, and is "it".',
  kinds: PROGRAM_KINDS,
  on: ['DEALT_DAMAGE'],
  watches: watchesProgram,
  told: 'on seeing an attack land',
  inVisit: () => false,
  runs: 1.5,
};
