import { PROGRAM_KINDS } from '../../cards/card.js';
import type { TriggerKind } from './kind.js';

export const onFreed: TriggerKind<'FREED'> = {
  type: 'FREED',
  phrase: 'When freed',
  slots: {},
  wordings: ['When (this is (freed|sent to the Recycle Bin to free Memory)|you free this)'],
  meaning: 'This Virus was sent to the Recycle Bin to free Memory.',
  kinds: PROGRAM_KINDS,
  on: ['FREED'],
  afterLeaving: true,
  told: 'on being freed',
  inVisit: () => false,
  runs: 0.3,
};
