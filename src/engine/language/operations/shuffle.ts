import { emit } from '../../state/game.js';
import { shuffled } from '../../state/random.js';
import type { OperationKind } from './kind.js';

export interface Shuffle {
  readonly type: 'SHUFFLE';
}

export const shuffle: OperationKind<Shuffle> = {
  type: 'SHUFFLE',
  phrase: 'shuffle your Directory',
  slots: {},
  wordings: ['[you] shuffle [your Directory] [afterward]'],
  meaning: 'Searching never needs it, since a search does not show the order. It undoes what a look has shown.',
  run(_, { game, source, host }) {
    const side = game.sides[host];
    if (game.stream) side.directory = shuffled(game.stream, side.directory);
    emit(game, { type: 'SHUFFLED', seat: host, source });
    return true;
  },
  worth: () => 0,
};
