import { PROGRAM_KINDS } from '../../cards/card.js';
import type { Description } from '../../cards/selector.js';
import { WATCHED, watchedBy, watchedOf } from '../descriptions.js';
import { watchesProgram, type TriggerKind } from './kind.js';

export const onProgramUploaded: TriggerKind<'PROGRAM_UPLOADED', { watched: Description }> = {
  type: 'PROGRAM_UPLOADED',
  phrase: 'When {watched} is uploaded',
  slots: { watched: WATCHED },
  wordings: [
    watchedOf('FRIENDLY', 'is uploaded under your control', (watched) => ({ type: 'PROGRAM_UPLOADED', watched })),
    watchedBy('(upload|play)', (watched) => ({ type: 'PROGRAM_UPLOADED', watched })),
  ],
  meaning: 'A Program that fits has been uploaded, and is "it".',
  kinds: PROGRAM_KINDS,
  on: ['UPLOADED'],
  watches: watchesProgram,
  told: 'on seeing an upload',
  inVisit: ({ watched }) => watched?.side === 'FRIENDLY',
  runs: 2,
};
