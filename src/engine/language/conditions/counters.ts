import { either, map } from '../../syntax/parser.js';
import { means, wording } from '../../syntax/pattern.js';
import { countersOn } from '../counts.js';
import { withOpposite, NUMBER, THRESHOLD, meets, type Threshold } from '../numbers.js';
import { THIS_WORD, ruleAgainstThis } from '../selectors.js';
import type { ConditionKind } from './kind.js';

export interface Counters {
  readonly type: 'COUNTERS';
  readonly threshold: Threshold;
}

const HOW_MANY = either<Threshold>(
  THRESHOLD.parser,
  map(NUMBER, (amount) => ({ amount, bound: amount === 0 ? 'OR_LESS' : 'OR_MORE' })),
  means('(a|any)', { amount: 1, bound: 'OR_MORE' }),
  means('no', { amount: 0, bound: 'OR_LESS' }),
);

export const counters: ConditionKind<Counters> = {
  type: 'COUNTERS',
  phrase: 'this has {threshold} counters',
  slots: { threshold: THRESHOLD },
  wordings: [
    wording(
      '({self} has {threshold} counter [on it]|there (is|are) {threshold} counter on {self})',
      { self: THIS_WORD, threshold: HOW_MANY },
      ({ threshold }) => ({ type: 'COUNTERS', threshold }),
    ),
  ],
  meaning: 'Also "or less".',
  forbidden: ruleAgainstThis,
  isAboutThis: true,
  opposite: withOpposite,
  holds: ({ threshold }, scope) => meets(countersOn(scope), threshold),
  chance: 0.3,
};
