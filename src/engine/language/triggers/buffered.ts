import { PROGRAM_KINDS } from '../../cards/card.js';
import type { TriggerKind } from './kind.js';

export const onBuffered: TriggerKind<'BUFFERED'> = {
  type: 'BUFFERED',
  phrase: 'When Buffered',
  slots: {},
  wordings: [`When (this is Buffered|you Buffer this) [to [your|its owner's] Hand]`],
  meaning: 'This Program was Buffered from a Desktop, also as a payer.',
  kinds: PROGRAM_KINDS,
  on: ['BUFFERED', 'PAID_FOR_INPUT'],
  afterLeaving: true,
  told: 'on being Buffered',
  inVisit: () => false,
  runs: 0.7,
};
