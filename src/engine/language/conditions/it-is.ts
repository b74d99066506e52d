import { fits } from '../../cards/filter.js';
import type { Filter } from '../../cards/selector.js';
import { readIt } from '../../rules/selectors.js';
import { memoryOf } from '../../state/program.js';
import { wording } from '../../syntax/pattern.js';
import { A_CARD_LIKE } from '../descriptions.js';
import { THRESHOLD, thresholdOf, type Threshold } from '../numbers.js';
import { ruleAgainstIt } from '../selectors.js';
import type { ConditionKind } from './kind.js';

export interface ItIs {
  readonly type: 'IT_IS';
  readonly filter: Filter;
}

const SUBJECT = '(it|that (card|Virus|Anti-Virus|Program)|the (revealed|Deleted|chosen) card)';

export const itIs: ConditionKind<ItIs> = {
  type: 'IT_IS',
  phrase: 'it is {filter}',
  slots: { filter: A_CARD_LIKE },
  wordings: [
    `${SUBJECT} (is|was) {filter}`,
    wording(
      `(${SUBJECT} (has|had) {threshold}|${SUBJECT} (has|had) [a] Memory [of] {limit}|its Memory (is|was) {limit})`,
      { threshold: thresholdOf('Memory'), limit: THRESHOLD.parser },
      (said) => {
        const { amount, bound } = 'limit' in said ? said.limit : (said as { threshold: Threshold }).threshold;
        return {
          type: 'IT_IS',
          filter: { kind: null, maxMemory: null, [bound === 'OR_LESS' ? 'maxMemory' : 'minMemory']: amount },
        };
      },
    ),
  ],
  meaning: 'Any card of "it" fits. It reveals a hidden card.',
  forbidden: ruleAgainstIt,
  holds: ({ filter }, scope) => readIt(scope).some((file) => fits(filter, file.card, memoryOf(scope.game, file))),
  chance: 0.5,
};
