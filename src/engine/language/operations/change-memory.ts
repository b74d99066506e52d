import type { Selector } from '../../cards/selector.js';
import { byOwner } from '../../rules/moving.js';
import { emit } from '../../state/game.js';
import { asFile } from '../../state/program.js';
import { changePrograms, programsAmong } from '../../state/zones.js';
import { SIGNED_AMOUNT } from '../numbers.js';
import { PROGRAMS } from '../selectors.js';
import type { OperationKind } from './kind.js';

export interface ChangeMemory {
  readonly type: 'CHANGE_MEMORY';
  readonly selector: Selector;
  readonly amount: number;
}

export const changeMemory: OperationKind<ChangeMemory> = {
  type: 'CHANGE_MEMORY',
  phrase: 'give {selector} {amount} Memory this turn',
  slots: { selector: PROGRAMS, amount: SIGNED_AMOUNT },
  meaning: 'Programs gain (+) or lose (-) N Memory until the turn ends.',
  zones: ['DESKTOP'],
  run({ amount }, { game, source, host, cards }) {
    changePrograms(game, programsAmong(cards), ({ change }) => ({ change: change + amount }));
    byOwner(cards, host, (seat, owned) =>
      emit(game, { type: 'MEMORY_CHANGED', seat, source, cards: owned.map(asFile), amount }),
    );
    return cards.length > 0;
  },
  worth: () => 0.5,
  favour: ({ amount }, kind) => Math.sign(amount) * (kind === 'VIRUS' ? -1 : 1),
};
