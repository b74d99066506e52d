import { isWholePlace, REST, type Selector, type Zone, type Whose } from '../../cards/selector.js';
import { byOwner, moveCards } from '../../rules/moving.js';
import { emit } from '../../state/game.js';
import { either, succeed } from '../../syntax/parser.js';
import { alsoMeans, wording } from '../../syntax/pattern.js';
import { BOTH, OPPONENT } from '../hosts.js';
import { AMOUNT, NUMBER } from '../numbers.js';
import { cardsIn, selectorParser } from '../selectors.js';
import { worthOfCardsInHand, type OperationKind } from './kind.js';

export interface DeleteCards {
  readonly type: 'DELETE_CARDS';
  readonly selector: Selector;
}

const FROM: readonly Zone[] = ['HAND', 'DIRECTORY'];
const THEIR_CARDS = selectorParser({ zones: FROM, implied: { zone: 'HAND', whose: 'ENEMY' } });

function handOf(side: Whose): DeleteCards {
  return { type: 'DELETE_CARDS', selector: { pick: 'EVERY', zone: 'HAND', side, kind: null, maxMemory: null } };
}

function topOf(side: Whose, top: number): DeleteCards {
  return {
    type: 'DELETE_CARDS',
    selector: { pick: 'EVERY', zone: 'DIRECTORY', side, kind: null, maxMemory: null, top },
  };
}

export const deleteCards: OperationKind<DeleteCards> = {
  type: 'DELETE_CARDS',
  phrase: 'Delete {selector}',
  slots: { selector: cardsIn(FROM, { zone: 'HAND', whose: 'FRIENDLY' }) },
  wordings: [
    '(you Delete|choose and Delete) {selector}',
    "(put|send) {selector} (to|into|in) (the|your|their|your opponent's) Recycle Bin",
    wording(`${OPPONENT} Delete {selector}`, { selector: THEIR_CARDS }, ({ selector }) => ({
      type: 'DELETE_CARDS',
      selector,
    })),
    alsoMeans('the (rest|other) (to|into|in) (the|your) Recycle Bin', { type: 'DELETE_CARDS', selector: REST }),
    alsoMeans(`${BOTH} Delete their Hand`, [handOf('FRIENDLY'), handOf('ENEMY')]),
    wording(
      `${BOTH} (Delete the top {top} [card] of their Directory|mill {top} [card])`,
      { top: either(NUMBER, succeed(1)) },
      ({ top }) => [topOf('FRIENDLY', top), topOf('ENEMY', top)],
    ),
    wording('[you] mill {top} [card]', { top: AMOUNT.parser }, ({ top }) => topOf('FRIENDLY', top)),
    wording(`${OPPONENT} mill {top} [card]`, { top: AMOUNT.parser }, ({ top }) => topOf('ENEMY', top)),
  ],
  meaning: 'Cards go from a Hand or a Directory to the Recycle Bin.',
  zones: FROM,
  /** "A card at random" has operations of its own, but they do not say what they Deleted. */
  simplify({ selector, ...rest }, { loose, refersBack }) {
    const { pick, zone, side, many = 1 } = selector;
    if (!loose || refersBack || pick !== 'RANDOM' || zone !== 'HAND' || !isWholePlace(selector)) return null;
    return { ...rest, type: side === 'FRIENDLY' ? 'DELETE' : 'OPPONENT_DELETES', amount: many };
  },
  run(_, { game, source, host, cards }) {
    byOwner(cards, host, (seat, owned) => emit(game, { type: 'DELETED', seat, source, cards: owned }));
    moveCards(game, cards, 'recycleBin');
    return cards.length > 0;
  },
  worth: ({ selector }) => (selector.zone === 'DIRECTORY' ? 0.1 : worthOfCardsInHand(1)),
};
