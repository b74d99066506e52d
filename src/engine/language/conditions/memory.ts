import type { Whose } from '../../cards/selector.js';
import { wording } from '../../syntax/pattern.js';
import { LOOSE_WHOSE } from '../groups.js';
import { WHO_HAS, seatOf } from '../hosts.js';
import { withOpposite, THRESHOLD, thresholdOf, meets, type Threshold } from '../numbers.js';
import { ruleInLasting } from '../selectors.js';
import type { ConditionKind } from './kind.js';

export interface Memory {
  readonly type: 'MEMORY';
  readonly who: Whose;
  readonly threshold: Threshold;
}

export const memory: ConditionKind<Memory> = {
  type: 'MEMORY',
  phrase: '{who} {threshold} Memory',
  slots: { who: WHO_HAS, threshold: THRESHOLD },
  wordings: [
    wording('{who} {threshold}', { who: WHO_HAS.parser, threshold: thresholdOf('Memory') }, (fields) => ({
      type: 'MEMORY',
      ...fields,
    })),
    wording('{who} Memory is {threshold}', { who: LOOSE_WHOSE, threshold: THRESHOLD.parser }, (fields) => ({
      type: 'MEMORY',
      ...fields,
    })),
  ],
  meaning: 'Also "your opponent has", and "or less".',
  forbidden: ruleInLasting,
  opposite: withOpposite,
  holds: ({ who, threshold }, scope) => meets(scope.game.sides[seatOf(who, scope)].memory, threshold),
  chance: 0.5,
};
