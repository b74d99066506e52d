import type { TriggerKind } from './kind.js';

export const onBlocks: TriggerKind<'BLOCKS'> = {
  type: 'BLOCKS',
  phrase: 'When this blocks',
  slots: {},
  wordings: ['When (this block (a|one or more) Virus|you block with this)'],
  meaning: 'This Anti-Virus was named as the blocker. "It" is the blocked Viruses.',
  kinds: ['ANTI_VIRUS'],
  on: ['BLOCKED'],
  itIsOther: true,
  told: 'on blocking',
  inVisit: () => true,
  runs: 0.7,
};
