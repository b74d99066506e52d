import type { TriggerKind } from './kind.js';

export const onAttacks: TriggerKind<'ATTACKS'> = {
  type: 'ATTACKS',
  phrase: 'When this attacks',
  slots: {},
  wordings: ['When you attack with this', 'on attack'],
  meaning: 'This Virus was named as an attacker.',
  kinds: ['VIRUS'],
  on: ['ATTACKED'],
  told: 'on attacking',
  inVisit: () => true,
  runs: 2,
};
