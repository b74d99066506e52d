import type { Whose } from '../../cards/selector.js';
import { oneOf } from '../../syntax/table.js';
import { seatOf } from '../hosts.js';
import type { ConditionKind } from './kind.js';

export interface Turn {
  readonly type: 'TURN';
  readonly whose: Whose;
}

export const turn: ConditionKind<Turn> = {
  type: 'TURN',
  phrase: 'it is {whose} turn',
  slots: {
    whose: oneOf<Whose>('your', [
      ['FRIENDLY', 'your'],
      ['ENEMY', "your opponent's", '(not your|their)'],
    ]),
  },
  meaning: `Also "your opponent's".`,
  opposite: ({ whose }) => ({ type: 'TURN', whose: whose === 'FRIENDLY' ? 'ENEMY' : 'FRIENDLY' }),
  holds: ({ whose }, scope) => scope.game.turnSeat === seatOf(whose, scope),
  chance: 0.5,
};
