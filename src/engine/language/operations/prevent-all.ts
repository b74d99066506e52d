import { emit } from '../../state/game.js';
import type { OperationKind } from './kind.js';
import { DAMAGE_TO_YOU } from './wordings.js';

export interface PreventAll {
  readonly type: 'PREVENT_ALL';
}

export const preventAll: OperationKind<PreventAll> = {
  type: 'PREVENT_ALL',
  phrase: 'prevent all Critical Damage this turn',
  slots: {},
  wordings: [
    `prevent all ${DAMAGE_TO_YOU}`,
    'you (take no|cannot take) [Critical] damage (this turn|until [the] end of [the] turn)',
  ],
  meaning: 'Damage to you, but not from a missed draw.',
  run(_, { game, source, host }) {
    game.sides[host].preventsAll = true;
    emit(game, { type: 'PREVENTION_ADDED', seat: host, source, amount: null });
    return true;
  },
  worth: () => 2,
};
