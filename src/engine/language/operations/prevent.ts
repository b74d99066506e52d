import { emit } from '../../state/game.js';
import { AMOUNT } from '../numbers.js';
import type { OperationKind } from './kind.js';
import { DAMAGE_TO_YOU } from './wordings.js';

export interface Prevent {
  readonly type: 'PREVENT';
  readonly amount: number;
}

export const prevent: OperationKind<Prevent> = {
  type: 'PREVENT',
  phrase: 'prevent the next {amount} Critical Damage this turn',
  slots: { amount: AMOUNT },
  wordings: [`prevent [the (next|first)|up to] {amount} ${DAMAGE_TO_YOU}`],
  meaning: 'Damage to you, but not from a missed draw. It adds up.',
  run({ amount }, { game, source, host }) {
    game.sides[host].prevention += amount;
    emit(game, { type: 'PREVENTION_ADDED', seat: host, source, amount });
    return true;
  },
  worth: ({ amount }) => 0.6 * Math.min(amount, 3),
};
