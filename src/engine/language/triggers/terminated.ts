import { PROGRAM_KINDS } from '../../cards/card.js';
import type { TriggerKind } from './kind.js';

export const onTerminated: TriggerKind<'TERMINATED'> = {
  type: 'TERMINATED',
  phrase: 'When Terminated',
  slots: {},
  wordings: ['When this (is|get) Terminated'],
  meaning: 'This Program was Terminated. Freeing Memory does not count.',
  kinds: PROGRAM_KINDS,
  on: ['TERMINATED'],
  afterLeaving: true,
  told: 'on being Terminated',
  inVisit: () => false,
  runs: 0.5,
};
