import { wording } from '../../syntax/pattern.js';
import { oneOf } from '../../syntax/table.js';
import { THIS_WORD, ruleAgainstThis } from '../selectors.js';
import type { ConditionKind } from './kind.js';

export interface Attacked {
  readonly type: 'ATTACKED';
  readonly attacked: 'YES' | 'NO';
}

const ATTACKED = oneOf<Attacked['attacked']>('attacked', [
  ['YES', 'attacked', 'has attacked'],
  ['NO', 'did not attack', 'has not attacked'],
]);

export const attacked: ConditionKind<Attacked> = {
  type: 'ATTACKED',
  phrase: 'this {attacked} this turn',
  slots: { attacked: ATTACKED },
  wordings: [
    wording('{self} {said} [this turn]', { self: THIS_WORD, said: ATTACKED.parser }, ({ said }) => ({
      type: 'ATTACKED',
      attacked: said,
    })),
  ],
  meaning: 'Also "did not attack".',
  forbidden: ruleAgainstThis,
  isAboutThis: true,
  opposite: (condition) => ({ type: 'ATTACKED', attacked: condition.attacked === 'YES' ? 'NO' : 'YES' }),
  holds: (condition, { game, source }) => game.attackedThisTurn.includes(source.ref) === (condition.attacked === 'YES'),
  chance: 0.5,
};
