import { oneOf } from '../../syntax/table.js';
import type { ConditionKind } from './kind.js';

export interface YouAttacked {
  readonly type: 'YOU_ATTACKED';
  readonly attacked: 'YES' | 'NO';
}

export const youAttacked: ConditionKind<YouAttacked> = {
  type: 'YOU_ATTACKED',
  phrase: 'you {attacked} this turn',
  slots: {
    attacked: oneOf<YouAttacked['attacked']>('attacked', [
      ['YES', 'attacked', 'have attacked'],
      ['NO', 'did not attack', 'have not attacked'],
    ]),
  },
  wordings: ['you {attacked} [with (a|any) Virus] [this turn]'],
  meaning: 'Also "did not attack".',
  opposite: ({ attacked }) => ({ type: 'YOU_ATTACKED', attacked: attacked === 'YES' ? 'NO' : 'YES' }),
  holds: ({ attacked }, { game, host }) =>
    (game.turnSeat === host && game.attackedThisTurn.length > 0) === (attacked === 'YES'),
  chance: 0.5,
};
