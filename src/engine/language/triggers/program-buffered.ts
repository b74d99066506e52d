import { PROGRAM_KINDS } from '../../cards/card.js';
import type { Description } from '../../cards/selector.js';
import { WATCHED, watchedOf } from '../descriptions.js';
import { watchesProgram, type TriggerKind } from './kind.js';

export const onProgramBuffered: TriggerKind<'PROGRAM_BUFFERED', { watched: Description }> = {
  type: 'PROGRAM_BUFFERED',
  phrase: 'When {watched} is Buffered',
  slots: { watched: WATCHED },
  wordings: [
    "When {watched} is Buffered to [its owner's] Hand",
    watchedOf('FRIENDLY', 'is Buffered to your Hand', (watched) => ({ type: 'PROGRAM_BUFFERED', watched })),
  ],
  meaning: 'A Program that fits was Buffered from a Desktop, also as a payer, and is "it".',
  kinds: PROGRAM_KINDS,
  on: ['BUFFERED', 'PAID_FOR_INPUT'],
  watches: watchesProgram,
  told: 'on seeing a Program Buffered',
  inVisit: () => false,
  runs: 1,
};
