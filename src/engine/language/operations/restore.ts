import { restore as restorePoints } from '../../rules/system-points.js';
import { wording } from '../../syntax/pattern.js';
import { EQUAL_TO } from '../counts.js';
import { YOU } from '../hosts.js';
import { AMOUNT } from '../numbers.js';
import type { OperationKind } from './kind.js';
import { GAIN } from './wordings.js';

export interface Restore {
  readonly type: 'RESTORE';
  readonly amount: number;
}

export const restore: OperationKind<Restore> = {
  type: 'RESTORE',
  phrase: 'restore {amount} System Point(s)',
  slots: { amount: AMOUNT },
  wordings: [
    `${YOU} ${GAIN} {amount} System Points [to (you|yourself|your System)]`,
    wording(`[you] ${GAIN} System Points {forEach}`, { forEach: EQUAL_TO }, ({ forEach }) => ({
      type: 'RESTORE',
      amount: 1,
      forEach,
    })),
  ],
  meaning: 'You regain N System Points, up to the starting value.',
  run({ amount }, { game, source, host }) {
    restorePoints(game, host, amount, source);
    return true;
  },
  worth: ({ amount }) => 0.8 * amount,
};
