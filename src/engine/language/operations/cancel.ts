import { hasTrait } from '../../cards/abilities.js';
import { leaveChain } from '../../rules/chain.js';
import { emit } from '../../state/game.js';
import { AVERAGE_CARD, type OperationKind } from './kind.js';

export interface Cancel {
  readonly type: 'CANCEL';
}

export const cancel: OperationKind<Cancel> = {
  type: 'CANCEL',
  phrase: 'Cancel the Input this answers',
  slots: {},
  wordings: [
    "(Cancel|counter|negate) ((target|an|a chosen|that|the) [enemy]|[target] your opponent's) Input [card] [your opponent (control|activated)]",
  ],
  meaning: 'The Input below this one on the chain does nothing.',
  kinds: ['INPUT'],
  movesUnpicked: true,
  run(_, { game, source, process }) {
    const answered = game.chain.find(({ input }) => input.ref === process.answers)?.input;
    if (answered === undefined || hasTrait(answered.card, 'CANNOT_BE_CANCELLED')) return false;
    leaveChain(game, answered, 'recycleBin');
    emit(game, { type: 'CANCELLED', seat: answered.owner, source, cards: [answered] });
    return true;
  },
  worth: () => AVERAGE_CARD,
};
