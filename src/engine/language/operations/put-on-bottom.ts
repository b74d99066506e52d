import { REST, type Selector } from '../../cards/selector.js';
import { byOwner } from '../../rules/moving.js';
import { emit } from '../../state/game.js';
import { sortedByRef } from '../../state/refs.js';
import { alsoMeans } from '../../syntax/pattern.js';
import { cardsIn } from '../selectors.js';
import type { OperationKind } from './kind.js';

export interface PutOnBottom {
  readonly type: 'PUT_ON_BOTTOM';
  readonly selector: Selector;
}

const BOTTOM =
  "(on|at|to) the bottom [of (your|their|your opponent's|the|its owner's) Directory] [in (any|a random) order]";

export const putOnBottom: OperationKind<PutOnBottom> = {
  type: 'PUT_ON_BOTTOM',
  phrase: 'put {selector} on the bottom',
  slots: { selector: cardsIn(['DIRECTORY']) },
  wordings: [
    `(put|move) {selector} ${BOTTOM}`,
    alsoMeans(`the (rest|other) ${BOTTOM}`, { type: 'PUT_ON_BOTTOM', selector: REST }),
  ],
  // If a Directory could grow, missed draws would not end every match.
  meaning: 'Cards in a Directory go to its bottom, in order of ref. Nothing ever returns to a Directory.',
  zones: ['DIRECTORY'],
  run(_, { game, source, host, cards }) {
    byOwner(cards, host, (seat, owned) => {
      const side = game.sides[seat];
      side.directory = [...side.directory.filter((file) => !owned.includes(file)), ...sortedByRef(owned)];
    });
    emit(game, { type: 'PUT_ON_BOTTOM', seat: host, source });
    return cards.length > 0;
  },
  worth: () => 0.1,
};
