import type { TriggerKind } from './kind.js';

export const onDealsDamage: TriggerKind<'DEALS_DAMAGE'> = {
  type: 'DEALS_DAMAGE',
  phrase: 'When this deals damage',
  slots: {},
  wordings: ['When this (deal [Critical] damage [to your opponent]|attack successfully|successfully attack)'],
  meaning: 'This Virus attacked unblocked, and the attack landed.',
  kinds: ['VIRUS'],
  on: ['DEALT_DAMAGE'],
  told: 'on dealing damage',
  inVisit: () => false,
  runs: 0.8,
};
