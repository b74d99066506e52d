import { PROGRAM_KINDS } from '../../cards/card.js';
import type { TriggerKind } from './kind.js';

export const onLeaves: TriggerKind<'LEAVES'> = {
  type: 'LEAVES',
  phrase: 'When this leaves the Desktop',
  slots: {},
  wordings: ['When this leave (play|your Desktop)'],
  meaning: 'This Program has left the Desktop, in any way.',
  kinds: PROGRAM_KINDS,
  on: ['TERMINATED', 'BUFFERED', 'PAID_FOR_INPUT', 'FREED', 'LEFT'],
  afterLeaving: true,
  told: 'on leaving the Desktop',
  inVisit: () => false,
  runs: 1,
};
