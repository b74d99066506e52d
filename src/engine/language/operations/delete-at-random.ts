import { deleteAtRandom } from '../../rules/hand.js';
import { wording } from '../../syntax/pattern.js';
import { BOTH } from '../hosts.js';
import { AMOUNT } from '../numbers.js';
import { worthOfCardsInHand, type OperationKind } from './kind.js';

export interface DeleteAtRandom {
  readonly type: 'DELETE';
  readonly amount: number;
}

export const deleteOwnAtRandom: OperationKind<DeleteAtRandom> = {
  type: 'DELETE',
  phrase: 'Delete {amount} at random',
  slots: { amount: AMOUNT },
  wordings: [
    'you Delete {amount} at random',
    wording(`${BOTH} Delete {amount} ([card] at random|random card)`, { amount: AMOUNT.parser }, ({ amount }) => [
      { type: 'DELETE', amount },
      { type: 'OPPONENT_DELETES', amount },
    ]),
  ],
  meaning: 'N random cards go from your Hand to the Recycle Bin.',
  movesUnpicked: true,
  run: ({ amount }, { game, source, host }) => deleteAtRandom(game, host, amount, source),
  worth: ({ amount }) => -worthOfCardsInHand(amount),
};
