import { isHidden, isPick, ZONES, type Selector } from '../../cards/selector.js';
import { emit } from '../../state/game.js';
import { map, chain, fail } from '../../syntax/parser.js';
import { pattern } from '../../syntax/pattern.js';
import { LOOSE_PLACE, placeJustShown } from '../groups.js';
import { cardsIn, selectorParser } from '../selectors.js';
import type { OperationKind } from './kind.js';

export interface Pick {
  readonly type: 'PICK';
  readonly selector: Selector;
}

/** Only the place is said first: "search your Directory for a Trojan". */
const SEARCH = chain(
  pattern('[you] (search|look through) {place} for', { place: LOOSE_PLACE }),
  ({ place }) => SEARCHED.get(`${place.zone} ${place.whose}`) ?? fail,
);

const SEARCHED = new Map(
  (['DIRECTORY', 'RECYCLE_BIN', 'HAND', 'ARCHIVE'] as const).flatMap((zone) =>
    (['FRIENDLY', 'ENEMY'] as const).map((whose) => [
      `${zone} ${whose}`,
      selectorParser({ zones: [zone], implied: { zone, whose, from: true } }),
    ]),
  ),
);

export const pick: OperationKind<Pick> = {
  type: 'PICK',
  phrase: 'pick {selector}',
  slots: { selector: cardsIn(ZONES, placeJustShown) },
  wordings: ['[you] (choose|select) {selector}', map(SEARCH, (selector) => ({ type: 'PICK', selector }))],
  meaning: 'Does nothing but make the cards "it", for the steps that follow.',
  run({ selector }, { game, source, host, process, cards }) {
    const hidden = isPick(selector) ? isHidden(selector.zone) : process.secretFrom.length > 0;
    // What chance picks in a hidden place stays unseen, even by you.
    const seenBy = !hidden ? 'EVERYONE' : selector.pick === 'CHOSEN' ? 'ITS_SEAT' : 'NOBODY';
    emit(game, { type: 'CARDS_CHOSEN', seat: host, source, cards, seenBy });
    return cards.length > 0;
  },
  worth: () => 0,
};
