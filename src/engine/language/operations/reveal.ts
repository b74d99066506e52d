import { ZONES, type Selector } from '../../cards/selector.js';
import { reveal as revealCards } from '../../rules/selectors.js';
import { wording } from '../../syntax/pattern.js';
import { OPPONENT } from '../hosts.js';
import { cardsIn, selectorParser } from '../selectors.js';
import type { OperationKind } from './kind.js';

export interface Reveal {
  readonly type: 'REVEAL';
  readonly selector: Selector;
}

const THEIR_CARDS = selectorParser({ zones: ZONES, implied: { zone: 'HAND', whose: 'ENEMY' } });

export const reveal: OperationKind<Reveal> = {
  type: 'REVEAL',
  phrase: 'reveal {selector}',
  slots: { selector: cardsIn(ZONES, { zone: 'HAND', whose: 'FRIENDLY' }) },
  wordings: [
    '[you] (reveal|show) {selector} [to your opponent]',
    // The opponent cannot be the one who chooses.
    wording(`${OPPONENT} reveal {selector}`, { selector: THEIR_CARDS }, ({ selector }) =>
      selector.pick === 'CHOSEN' ? null : { type: 'REVEAL', selector },
    ),
  ],
  meaning: 'Both Hosts see the cards. Nothing moves.',
  run(_, { game, process, cards }) {
    revealCards(game, process, cards);
    return cards.length > 0;
  },
  worth: () => 0,
};
