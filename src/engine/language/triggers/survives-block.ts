import type { TriggerKind } from './kind.js';

export const onSurvivesBlock: TriggerKind<'SURVIVES_BLOCK'> = {
  type: 'SURVIVES_BLOCK',
  phrase: 'When this survives a block',
  slots: {},
  wordings: ['When this (block [a Virus] and (survive|is not Terminated)|survive (blocking|an attack))'],
  meaning: 'This Anti-Virus was the blocker when the attack landed, and was not Terminated.',
  kinds: ['ANTI_VIRUS'],
  on: ['SURVIVED_BLOCK'],
  told: 'on surviving a block',
  inVisit: () => true,
  runs: 0.6,
};
