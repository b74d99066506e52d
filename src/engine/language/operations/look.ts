import type { Selector } from '../../cards/selector.js';
import { emit } from '../../state/game.js';
import { show } from '../../state/process.js';
import { cardsIn } from '../selectors.js';
import type { OperationKind } from './kind.js';

export interface Look {
  readonly type: 'LOOK';
  readonly selector: Selector;
}

export const look: OperationKind<Look> = {
  type: 'LOOK',
  phrase: 'look at {selector}',
  slots: { selector: cardsIn(['HAND', 'DIRECTORY']) },
  wordings: ['you look at {selector}'],
  meaning: 'You alone see the cards. Those of a Directory are listed by ref, not in order.',
  run(_, { game, source, host, process, cards }) {
    show(process, host, cards);
    emit(game, { type: 'LOOKED_AT', seat: host, source, cards });
    return cards.length > 0;
  },
  worth: () => 0,
};
