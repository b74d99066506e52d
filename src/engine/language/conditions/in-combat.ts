import { isInCombat } from '../../rules/groups.js';
import { oneOf } from '../../syntax/table.js';
import { ruleAgainstThis } from '../selectors.js';
import type { ConditionKind } from './kind.js';

export interface InCombat {
  readonly type: 'IN_COMBAT';
  readonly role: 'ATTACKING' | 'BLOCKING' | 'BLOCKED';
}

export const ROLE = oneOf<InCombat['role']>('attacking', [
  ['ATTACKING', 'attacking'],
  ['BLOCKING', 'blocking'],
  ['BLOCKED', 'blocked'],
]);

export const inCombat: ConditionKind<InCombat> = {
  type: 'IN_COMBAT',
  phrase: 'this is {role}',
  slots: { role: ROLE },
  meaning: 'Also "blocking" and "blocked". It holds from the declaration until the attack lands.',
  forbidden: ruleAgainstThis,
  isAboutThis: true,
  holds: ({ role }, { game, source }) => isInCombat(game, source, role),
  chance: 0.5,
};
