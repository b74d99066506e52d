import { deleteAtRandom } from '../../rules/hand.js';
import { opponentOf } from '../../state/seat.js';
import { OPPONENT } from '../hosts.js';
import { AMOUNT } from '../numbers.js';
import { worthOfCardsInHand, type OperationKind } from './kind.js';

export interface OpponentDeletes {
  readonly type: 'OPPONENT_DELETES';
  readonly amount: number;
}

export const opponentDeletes: OperationKind<OpponentDeletes> = {
  type: 'OPPONENT_DELETES',
  phrase: 'your opponent Deletes {amount} at random',
  slots: { amount: AMOUNT },
  // Without "at random" this is also read as a choice, and so is ambiguous.
  wordings: [`${OPPONENT} Delete {amount} (card|File) [from (their|your opponent's) Hand]`],
  meaning: "N random cards go from the opponent's Hand to the Recycle Bin.",
  movesUnpicked: true,
  run: ({ amount }, { game, source, host }) => deleteAtRandom(game, opponentOf(host), amount, source),
  worth: ({ amount }) => worthOfCardsInHand(amount),
};
