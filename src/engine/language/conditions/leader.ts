import type { Whose } from '../../cards/selector.js';
import { opponentOf } from '../../state/seat.js';
import { alsoMeans } from '../../syntax/pattern.js';
import { oneOf } from '../../syntax/table.js';
import { seatOf } from '../hosts.js';
import type { ConditionKind } from './kind.js';

export interface Leader {
  readonly type: 'LEADER';
  readonly leader: Whose;
}

export const leader: ConditionKind<Leader> = {
  type: 'LEADER',
  phrase: 'you have {leader} System Points than your opponent',
  slots: {
    leader: oneOf<Whose>('more', [
      ['FRIENDLY', 'more'],
      ['ENEMY', 'fewer', 'less'],
    ]),
  },
  wordings: [
    alsoMeans('your opponent has more System Points than you [do]', { type: 'LEADER', leader: 'ENEMY' }),
    alsoMeans('your opponent has less System Points than you [do]', { type: 'LEADER', leader: 'FRIENDLY' }),
  ],
  meaning: 'Also "fewer".',
  holds(condition, scope) {
    const seat = seatOf(condition.leader, scope);
    return scope.game.sides[seat].systemPoints > scope.game.sides[opponentOf(seat)].systemPoints;
  },
  chance: 0.4,
};
