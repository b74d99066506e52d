import type { Selector } from '../../cards/selector.js';
import { terminate as terminatePrograms } from '../../rules/moving.js';
import { programsAmong } from '../../state/zones.js';
import { wording } from '../../syntax/pattern.js';
import { OPPONENT } from '../hosts.js';
import { PROGRAMS, selectorParser, SUBJECT } from '../selectors.js';
import { AVERAGE_CARD, type OperationKind } from './kind.js';

export interface Terminate {
  readonly type: 'TERMINATE';
  readonly selector: Selector;
}

const OWN_PROGRAMS = selectorParser({ zones: ['DESKTOP'], implied: { side: 'FRIENDLY' } });
const THEIR_PROGRAMS = selectorParser({ zones: ['DESKTOP'], implied: { side: 'ENEMY' } });

export const terminate: OperationKind<Terminate> = {
  type: 'TERMINATE',
  phrase: 'Terminate {selector}',
  slots: { selector: PROGRAMS },
  wordings: [
    '(you Terminate|kill|remove) {selector}',
    wording('{selector} (is|are) Terminated', { selector: SUBJECT }, ({ selector }) => ({
      type: 'TERMINATE',
      selector,
    })),
    // The opponent cannot be the one who chooses.
    wording(`${OPPONENT} (Terminate|sacrifice) {selector}`, { selector: THEIR_PROGRAMS }, ({ selector }) =>
      selector.pick === 'CHOSEN' ? null : { type: 'TERMINATE', selector },
    ),
    wording('[you] sacrifice {selector}', { selector: OWN_PROGRAMS }, ({ selector }) => ({
      type: 'TERMINATE',
      selector,
    })),
  ],
  meaning: 'Programs go from the Desktop to the Recycle Bin.',
  zones: ['DESKTOP'],
  run: (_, { game, source, host, cards }) => terminatePrograms(game, programsAmong(cards), source, host),
  worth: () => AVERAGE_CARD,
};
