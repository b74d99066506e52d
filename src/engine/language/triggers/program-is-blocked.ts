import { PROGRAM_KINDS } from '../../cards/card.js';
import type { Description } from '../../cards/selector.js';
import { WATCHED } from '../descriptions.js';
import { watchesProgram, type TriggerKind } from './kind.js';

export const onProgramIsBlocked: TriggerKind<'PROGRAM_IS_BLOCKED', { watched: Description }> = {
  type: 'PROGRAM_IS_BLOCKED',
  phrase: 'When {watched} is blocked',
  slots: { watched: WATCHED },
  wordings: ['When {watched} (become|get) blocked'],
  meaning: 'A Virus that fits was blocked, and is "it".',
  kinds: PROGRAM_KINDS,
  on: ['WAS_BLOCKED'],
  watches: watchesProgram,
  told: 'on seeing a block',
  inVisit: () => false,
  runs: 1.5,
};
