import type { Selector } from '../../cards/selector.js';
import { emit } from '../../state/game.js';
import { changed } from '../../state/program.js';
import { programsAmong, setDesktop, takeFromDesktops } from '../../state/zones.js';
import { PROGRAMS } from '../selectors.js';
import { AVERAGE_CARD, type OperationKind } from './kind.js';

export interface TakeControl {
  readonly type: 'TAKE_CONTROL';
  readonly selector: Selector;
}

export const takeControl: OperationKind<TakeControl> = {
  type: 'TAKE_CONTROL',
  phrase: 'take control of {selector}',
  slots: { selector: PROGRAMS },
  wordings: ['[you] ((gain|take|seize) control of|steal) {selector} [permanently]'],
  meaning: 'Enemy Programs go to the end of your Desktop and out of the attack, with their changes and counters.',
  zones: ['DESKTOP'],
  run(_, { game, source, host, cards }) {
    const taken = programsAmong(cards).filter((program) => program.host !== host);
    if (taken.length === 0) return false;
    takeFromDesktops(game, taken);
    const side = game.sides[host];
    setDesktop(side, side.desktop.concat(taken.map((program) => changed(program, { host }))));
    emit(game, { type: 'CONTROL_TAKEN', seat: host, source, cards: taken });
    return true;
  },
  worth: () => 1.8 * AVERAGE_CARD,
};
