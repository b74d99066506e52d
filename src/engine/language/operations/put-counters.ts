import type { Selector } from '../../cards/selector.js';
import { byOwner } from '../../rules/moving.js';
import { raiseForWatchers } from '../../rules/triggers.js';
import { emit } from '../../state/game.js';
import { asFile } from '../../state/program.js';
import { changePrograms, programsAmong } from '../../state/zones.js';
import { wording } from '../../syntax/pattern.js';
import { AMOUNT } from '../numbers.js';
import { PROGRAMS, SUBJECT } from '../selectors.js';
import type { OperationKind } from './kind.js';

export interface PutCounters {
  readonly type: 'PUT_COUNTERS';
  readonly amount: number;
  readonly selector: Selector;
}

const MAX_COUNTERS = 99;

export const putCounters: OperationKind<PutCounters> = {
  type: 'PUT_COUNTERS',
  phrase: 'put {amount} counter(s) on {selector}',
  slots: { amount: AMOUNT, selector: PROGRAMS },
  wordings: [
    '[you] (put|place|add) {amount} counter (on|onto|to) {selector}',
    wording('{selector} (get|gain) {amount} counter', { selector: SUBJECT, amount: AMOUNT.parser }, (fields) => ({
      type: 'PUT_COUNTERS',
      ...fields,
    })),
  ],
  meaning: 'A Program holds up to 99, and loses them when it leaves the Desktop.',
  zones: ['DESKTOP'],
  run({ amount }, { game, source, host, cards }) {
    const programs = programsAmong(cards);
    changePrograms(game, programs, ({ counters }) => ({ counters: Math.min(MAX_COUNTERS, counters + amount) }));
    byOwner(cards, host, (seat, owned) =>
      emit(game, { type: 'COUNTERS_PUT', seat, source, cards: owned.map(asFile), amount }),
    );
    raiseForWatchers(
      game,
      'GOT_COUNTERS',
      programs.map((program) => ({ seat: program.host, program })),
    );
    return cards.length > 0;
  },
  worth: ({ amount }) => 0.3 * Math.min(amount, 3),
  favour: () => 1,
};
