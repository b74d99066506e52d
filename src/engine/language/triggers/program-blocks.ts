import { PROGRAM_KINDS } from '../../cards/card.js';
import type { Description } from '../../cards/selector.js';
import { WATCHED, watchedBy } from '../descriptions.js';
import { watchesProgram, type TriggerKind } from './kind.js';

export const onProgramBlocks: TriggerKind<'PROGRAM_BLOCKS', { watched: Description }> = {
  type: 'PROGRAM_BLOCKS',
  phrase: 'When {watched} blocks',
  slots: { watched: WATCHED },
  wordings: [watchedBy('block with', (watched) => ({ type: 'PROGRAM_BLOCKS', watched }))],
  meaning: 'An Anti-Virus that fits was named as the blocker, and is "it".',
  kinds: PROGRAM_KINDS,
  on: ['BLOCKED'],
  watches: watchesProgram,
  told: 'on seeing a block',
  inVisit: ({ watched }) => watched?.side === 'FRIENDLY',
  runs: 1.5,
};
