import { draw as drawCards } from '../../rules/hand.js';
import { wording } from '../../syntax/pattern.js';
import { EQUAL_TO } from '../counts.js';
import { YOU, BOTH } from '../hosts.js';
import { AMOUNT } from '../numbers.js';
import { worthOfCardsInHand, type OperationKind } from './kind.js';

export interface Draw {
  readonly type: 'DRAW';
  readonly amount: number;
}

export const draw: OperationKind<Draw> = {
  type: 'DRAW',
  phrase: 'draw {amount}',
  slots: { amount: AMOUNT },
  wordings: [
    `${YOU} draw {amount} [card|File] [from your Directory]`,
    wording('[you] draw [a number of] card {forEach}', { forEach: EQUAL_TO }, ({ forEach }) => ({
      type: 'DRAW',
      amount: 1,
      forEach,
    })),
    wording(`${BOTH} draw {amount} [card|File]`, { amount: AMOUNT.parser }, ({ amount }) => [
      { type: 'DRAW', amount },
      { type: 'OPPONENT_DRAWS', amount },
    ]),
  ],
  meaning: 'You draw N cards.',
  movesUnpicked: true,
  run({ amount }, { game, host }) {
    drawCards(game, host, amount);
    return true;
  },
  worth: ({ amount }) => worthOfCardsInHand(amount),
};
