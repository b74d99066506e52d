import { damage } from '../../rules/system-points.js';
import { wording } from '../../syntax/pattern.js';
import { EQUAL_TO } from '../counts.js';
import { YOU } from '../hosts.js';
import { AMOUNT } from '../numbers.js';
import type { OperationKind } from './kind.js';

export interface TakeDamage {
  readonly type: 'TAKE_DAMAGE';
  readonly amount: number;
}

export const takeDamage: OperationKind<TakeDamage> = {
  type: 'TAKE_DAMAGE',
  phrase: 'take {amount} Critical Damage',
  slots: { amount: AMOUNT },
  wordings: [
    `${YOU} (take {amount} [Critical] damage|(lose|pay) {amount} System Points)`,
    '[this|it] deal {amount} [Critical] damage (to|on) (you|yourself|your [own] System|target Host)',
    wording('[you] (take [Critical] damage|lose System Points) {forEach}', { forEach: EQUAL_TO }, ({ forEach }) => ({
      type: 'TAKE_DAMAGE',
      amount: 1,
      forEach,
    })),
  ],
  meaning: 'You lose N System Points.',
  run({ amount }, { game, source, host }) {
    return damage(game, host, [source], () => amount).length > 0;
  },
  worth: ({ amount }) => -amount,
};
