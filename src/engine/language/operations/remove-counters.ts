import { THIS, type Selector } from '../../cards/selector.js';
import { byOwner } from '../../rules/moving.js';
import { emit } from '../../state/game.js';
import { asFile } from '../../state/program.js';
import { changePrograms, programsAmong } from '../../state/zones.js';
import { wording } from '../../syntax/pattern.js';
import { AMOUNT } from '../numbers.js';
import { PROGRAMS, SUBJECT, THIS_WORD, ruleAgainstThis } from '../selectors.js';
import type { OperationKind } from './kind.js';

export interface RemoveCounters {
  readonly type: 'REMOVE_COUNTERS';
  readonly amount: number;
  readonly selector: Selector;
}

export const removeCounters: OperationKind<RemoveCounters> = {
  type: 'REMOVE_COUNTERS',
  phrase: 'remove {amount} counter(s) from {selector}',
  slots: { amount: AMOUNT, selector: PROGRAMS },
  wordings: [
    'you remove {amount} counter from {selector}',
    wording('{selector} lose {amount} counter', { selector: SUBJECT, amount: AMOUNT.parser }, (fields) => ({
      type: 'REMOVE_COUNTERS',
      ...fields,
    })),
    wording('remove all counter from {self}', { self: THIS_WORD }, (_, context) =>
      ruleAgainstThis(context)
        ? null
        : { type: 'REMOVE_COUNTERS', amount: 1, selector: THIS, forEach: { type: 'COUNTERS' } },
    ),
  ],
  meaning: 'It acts only on Programs that have a counter.',
  zones: ['DESKTOP'],
  run({ amount }, { game, source, host, cards }) {
    const programs = programsAmong(cards).filter(({ counters }) => counters > 0);
    changePrograms(game, programs, ({ counters }) => ({ counters: Math.max(0, counters - amount) }));
    byOwner(programs, host, (seat, owned) => {
      const most = Math.min(amount, Math.max(...owned.map(({ counters }) => counters)));
      emit(game, { type: 'COUNTERS_REMOVED', seat, source, cards: owned.map(asFile), amount: most });
    });
    return programs.length > 0;
  },
  worth: ({ amount }) => 0.3 * Math.min(amount, 3),
};
