import type { Selector } from '../../cards/selector.js';
import { terminate as terminatePrograms } from '../../rules/moving.js';
import { programsAmong } from '../../state/zones.js';
import { wording } from '../../syntax/pattern.js';
import { PROGRAMS, selectorParser } from '../selectors.js';
import { AVERAGE_CARD, type OperationKind } from './kind.js';

interface Terminate {
  readonly type: 'TERMINATE';
  readonly selector: Selector;
}

const OWN_PROGRAMS = selectorParser({ zones: ['DESKTOP'], implied: { side: 'FRIENDLY' } });

export const terminate: OperationKind<Terminate> = {
  type: 'TERMINATE',
  phrase: 'Terminate {selector}',
  slots: { selector: PROGRAMS },
  wordings: [
    '(you Terminate|kill|remove) {selector}',
    '{selector} (is|are) Terminated',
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
