import { draw as drawCards } from '../../rules/hand.js';
import { opponentOf } from '../../state/seat.js';
import { OPPONENT } from '../hosts.js';
import { AMOUNT } from '../numbers.js';
import { worthOfCardsInHand, type OperationKind } from './kind.js';

export interface OpponentDraws {
  readonly type: 'OPPONENT_DRAWS';
  readonly amount: number;
}

export const opponentDraws: OperationKind<OpponentDraws> = {
  type: 'OPPONENT_DRAWS',
  phrase: 'your opponent draws {amount}',
  slots: { amount: AMOUNT },
  wordings: [`${OPPONENT} draw {amount} [card|File]`],
  meaning: 'The opponent draws N cards.',
  movesUnpicked: true,
  run({ amount }, { game, host }) {
    drawCards(game, opponentOf(host), amount);
    return true;
  },
  worth: ({ amount }) => -worthOfCardsInHand(amount),
};
