import { PROGRAM_KINDS } from '../../cards/card.js';
import type { Description } from '../../cards/selector.js';
import { WATCHED } from '../descriptions.js';
import { watchesProgram, type TriggerKind } from './kind.js';

export const onProgramTerminated: TriggerKind<'PROGRAM_TERMINATED', { watched: Description }> = {
  type: 'PROGRAM_TERMINATED',
  phrase: 'When {watched} is Terminated',
  slots: { watched: WATCHED },
  meaning: 'A Program that fits was Terminated, and is "it".',
  kinds: PROGRAM_KINDS,
  on: ['TERMINATED'],
  watches: watchesProgram,
  told: 'on seeing a Termination',
  inVisit: () => false,
  runs: 1,
};
