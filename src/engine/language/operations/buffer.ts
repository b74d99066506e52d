import { isPick, ZONES, type Selector } from '../../cards/selector.js';
import { byOwner, moveCards } from '../../rules/moving.js';
import { emit } from '../../state/game.js';
import { refsOf } from '../../state/refs.js';
import { opponentOf } from '../../state/seat.js';
import type { Rule } from '../../syntax/parser.js';
import { wording } from '../../syntax/pattern.js';
import { lawful, LOOSE_WHOSE, placeJustShown } from '../groups.js';
import { cardsIn } from '../selectors.js';
import { AVERAGE_CARD, type OperationKind } from './kind.js';

export interface Buffer {
  readonly type: 'BUFFER';
  readonly selector: Selector;
}

const FROM = ZONES.filter((zone) => zone !== 'HAND');
const CARDS = cardsIn(FROM, placeJustShown);
const MOVE = '[you] (Buffer|put|add|move|take) {selector} [back] (to|into|in)';

const OWNERS_HAND: Rule = {
  code: 'NO_SUCH_MECHANIC',
  message: `A card only ever goes to its owner's Hand. Write "to its owner's hand", or name cards of your own.`,
};

export const buffer: OperationKind<Buffer> = {
  type: 'BUFFER',
  phrase: 'Buffer {selector}',
  slots: { selector: CARDS },
  wordings: [
    '(you Buffer|bounce) {selector}',
    `${MOVE} [(its|their) (owner's|owner)|the|the owner's] Hand`,
    lawful(
      wording(
        `${MOVE} {whose} Hand`,
        { selector: CARDS.parser, whose: LOOSE_WHOSE },
        ({ selector, whose }, { itsSide }) =>
          (isPick(selector) ? selector.side : selector.pick === 'THIS' ? 'FRIENDLY' : itsSide) !== whose
            ? OWNERS_HAND
            : { type: 'BUFFER' as const, selector },
      ),
    ),
  ],
  meaning: "Cards go to their owner's Hand. From a Directory, only that Host sees which.",
  zones: FROM,
  run(_, { game, source, host, process, cards }) {
    const isInDirectory = (file: (typeof cards)[number]): boolean => game.sides[file.owner].directory.includes(file);
    byOwner(cards, host, (seat, owned) => {
      const [open, fetched] = [owned.filter((file) => !isInDirectory(file)), owned.filter(isInDirectory)];
      for (const allCreated of [false, true]) {
        const some = open.filter(({ created }) => created === allCreated);
        if (some.length > 0) emit(game, { type: 'BUFFERED', seat, source, cards: some, allCreated });
      }
      if (fetched.length === 0) return;
      const shownToOpponent = refsOf(fetched).filter((ref) => process.shown[opponentOf(seat)].includes(ref));
      emit(game, { type: 'FETCHED', seat, source, cards: fetched, amount: fetched.length, shownToOpponent });
    });
    moveCards(game, cards, 'hand', 'BUFFERED');
    return cards.length > 0;
  },
  worth: ({ selector }) => (selector.zone === 'DESKTOP' ? 0.5 : AVERAGE_CARD),
  favour: ({ selector }) => (selector.zone === 'DESKTOP' ? -1 : 1),
};
