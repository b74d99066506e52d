import { PROGRAM_KINDS } from '../../cards/card.js';
import { AMOUNT } from '../numbers.js';
import type { TriggerKind } from './kind.js';

export const onCountersReached: TriggerKind<'COUNTERS_REACHED', { amount: number }> = {
  type: 'COUNTERS_REACHED',
  phrase: 'When this reaches {amount} counter(s)',
  slots: { amount: AMOUNT },
  wordings: [
    'When (this (has|reach|reaches) {amount} [or more] counter [on it]|there are {amount} [or more] counter on (this|it))',
  ],
  meaning: 'A step has put counters on this Program, and taken it from fewer than N to N or more.',
  kinds: PROGRAM_KINDS,
  on: ['GOT_COUNTERS'],
  // It watches, so that the limit on watchers keeps it from starting itself for ever.
  watches: ({ program: before }, watcher, { amount = 0 }) =>
    before?.ref === watcher.ref && before.counters < amount && watcher.counters >= amount,
  told: 'on reaching its counters',
  inVisit: () => true,
  runs: 0.5,
};
