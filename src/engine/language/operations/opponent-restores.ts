import { restore as restorePoints } from '../../rules/system-points.js';
import { opponentOf } from '../../state/seat.js';
import { wording } from '../../syntax/pattern.js';
import { OPPONENT, BOTH } from '../hosts.js';
import { AMOUNT } from '../numbers.js';
import type { OperationKind } from './kind.js';
import { GAIN } from './wordings.js';

export interface OpponentRestores {
  readonly type: 'OPPONENT_RESTORES';
  readonly amount: number;
}

export const opponentRestores: OperationKind<OpponentRestores> = {
  type: 'OPPONENT_RESTORES',
  phrase: 'your opponent restores {amount} System Point(s)',
  slots: { amount: AMOUNT },
  wordings: [
    `${OPPONENT} ${GAIN} {amount} System Points`,
    wording(`${BOTH} ${GAIN} {amount} System Points`, { amount: AMOUNT.parser }, ({ amount }) => [
      { type: 'RESTORE', amount },
      { type: 'OPPONENT_RESTORES', amount },
    ]),
  ],
  meaning: 'The opponent regains N System Points, up to the starting value.',
  run({ amount }, { game, source, host }) {
    restorePoints(game, opponentOf(host), amount, source);
    return true;
  },
  worth: ({ amount }) => -0.8 * amount,
};
