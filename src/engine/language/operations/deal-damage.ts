import { damage } from '../../rules/system-points.js';
import { opponentOf } from '../../state/seat.js';
import { wording } from '../../syntax/pattern.js';
import { EQUAL_TO } from '../counts.js';
import { OPPONENT, BOTH } from '../hosts.js';
import { AMOUNT } from '../numbers.js';
import type { OperationKind } from './kind.js';

export interface DealDamage {
  readonly type: 'DEAL_DAMAGE';
  readonly amount: number;
}

const VICTIM = "[(to|on) (your opponent|them|(your opponent's|their) System)]";

export const dealDamage: OperationKind<DealDamage> = {
  type: 'DEAL_DAMAGE',
  phrase: 'deal {amount} Critical Damage',
  slots: { amount: AMOUNT },
  wordings: [
    `[you|this|it] deal {amount} [Critical] damage ${VICTIM}`,
    `${OPPONENT} (take {amount} [Critical] damage|lose {amount} System Points)`,
    'deal {amount} [Critical] damage to target Host',
    wording(
      `[you|this|it] deal [Critical] damage ${VICTIM} {forEach} ${VICTIM}`,
      { forEach: EQUAL_TO },
      ({ forEach }) => ({ type: 'DEAL_DAMAGE', amount: 1, forEach }),
    ),
    wording(
      `${OPPONENT} (take [Critical] damage|lose System Points) {forEach}`,
      { forEach: EQUAL_TO },
      ({ forEach }) => ({ type: 'DEAL_DAMAGE', amount: 1, forEach }),
    ),
    wording(
      `(${BOTH} (take {amount} [Critical] damage|lose {amount} System Points)|deal {amount} [Critical] damage to ${BOTH})`,
      { amount: AMOUNT.parser },
      ({ amount }) => [
        { type: 'DEAL_DAMAGE', amount },
        { type: 'TAKE_DAMAGE', amount },
      ],
    ),
  ],
  meaning: 'The opponent loses N System Points.',
  run({ amount }, { game, source, host }) {
    return damage(game, opponentOf(host), [source], () => amount).length > 0;
  },
  worth: ({ amount }) => amount,
};
