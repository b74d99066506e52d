import type { TriggerKind } from './kind.js';

export const onPays: TriggerKind<'PAYS'> = {
  type: 'PAYS',
  phrase: 'When this pays for an Input',
  slots: {},
  wordings: ['When (this is (Buffered|used)|you (Buffer|use) this) [to your Hand] to pay for an Input'],
  meaning: 'This Anti-Virus was Buffered to pay for an Input.',
  kinds: ['ANTI_VIRUS'],
  on: ['PAID_FOR_INPUT'],
  afterLeaving: true,
  told: 'on paying for an Input',
  inVisit: () => true,
  runs: 0.7,
};
