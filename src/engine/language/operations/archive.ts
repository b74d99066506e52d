import { ZONES, type Selector } from '../../cards/selector.js';
import { byOwner, moveCards } from '../../rules/moving.js';
import { emit } from '../../state/game.js';
import { wording } from '../../syntax/pattern.js';
import { OPPONENT } from '../hosts.js';
import { cardsIn, selectorParser } from '../selectors.js';
import { AVERAGE_CARD, type OperationKind } from './kind.js';

export interface Archive {
  readonly type: 'ARCHIVE';
  readonly selector: Selector;
}

const FROM = ZONES.filter((zone) => zone !== 'ARCHIVE');
const THEIR_CARDS = selectorParser({ zones: FROM, implied: { side: 'ENEMY' } });

export const archive: OperationKind<Archive> = {
  type: 'ARCHIVE',
  phrase: 'Archive {selector}',
  slots: { selector: cardsIn(FROM) },
  // "Remove" alone is also read as Terminate, and so is ambiguous.
  wordings: [
    'you Archive {selector}',
    // The opponent cannot be the one who chooses.
    wording(`${OPPONENT} Archive {selector}`, { selector: THEIR_CARDS }, ({ selector }) =>
      selector.pick === 'CHOSEN' ? null : { type: 'ARCHIVE', selector },
    ),
    'remove {selector} [from (play|the game)]',
    '(put|send|move) {selector} (to|into|in) the Archive',
  ],
  meaning: 'Cards are removed from play.',
  zones: FROM,
  run(_, { game, source, host, cards }) {
    byOwner(cards, host, (seat, owned) => emit(game, { type: 'ARCHIVED', seat, source, cards: owned }));
    moveCards(game, cards, 'archive');
    return cards.length > 0;
  },
  worth: ({ selector }) => (selector.zone === 'DESKTOP' || selector.zone === 'HAND' ? AVERAGE_CARD : 0),
};
