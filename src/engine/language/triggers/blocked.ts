import type { TriggerKind } from './kind.js';

export const onBlocked: TriggerKind<'BLOCKED'> = {
  type: 'BLOCKED',
  phrase: 'When this is blocked',
  slots: {},
  wordings: ['When ([this (is|become|get)] blocked [by an Anti-Virus]|an Anti-Virus block this)'],
  meaning: 'An Anti-Virus has blocked this Virus. "It" is the blocker.',
  kinds: ['VIRUS'],
  on: ['WAS_BLOCKED'],
  itIsOther: true,
  told: 'on being blocked',
  inVisit: () => false,
  runs: 0.7,
};
