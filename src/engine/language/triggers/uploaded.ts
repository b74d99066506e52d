import { PROGRAM_KINDS } from '../../cards/card.js';
import type { TriggerKind } from './kind.js';

export const onUploaded: TriggerKind<'UPLOADED'> = {
  type: 'UPLOADED',
  phrase: 'When uploaded',
  slots: {},
  wordings: ['When (this is uploaded [under your control]|you (upload|play) this)', '(on|upon) upload'],
  meaning: 'This Program has been uploaded.',
  kinds: PROGRAM_KINDS,
  on: ['UPLOADED'],
  told: 'on being uploaded',
  inVisit: () => true,
  runs: 0,
};
