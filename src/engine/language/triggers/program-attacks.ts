import { PROGRAM_KINDS } from '../../cards/card.js';
import type { Description } from '../../cards/selector.js';
import { WATCHED, watchedBy, watchedOf } from '../descriptions.js';
import { watchesProgram, type TriggerKind } from './kind.js';

export const onProgramAttacks: TriggerKind<'PROGRAM_ATTACKS', { watched: Description }> = {
  type: 'PROGRAM_ATTACKS',
  phrase: 'When {watched} attacks',
  slots: { watched: WATCHED },
  wordings: [
    watchedOf('ENEMY', 'attack you', (watched) => ({ type: 'PROGRAM_ATTACKS', watched })),
    watchedBy('attack with', (watched) => ({ type: 'PROGRAM_ATTACKS', watched })),
  ],
  meaning: 'A Virus that fits was named as an attacker, and is "it".',
  kinds: PROGRAM_KINDS,
  on: ['ATTACKED'],
  watches: watchesProgram,
  told: 'on seeing an attack',
  inVisit: ({ watched }) => watched?.side === 'FRIENDLY',
  runs: 3,
};
