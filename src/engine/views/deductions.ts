import type { Card } from '../cards/card.js';
import type { Game } from '../state/game.js';
import { opponentOf, type Seat } from '../state/seat.js';
import { fileView, type FileView } from './file-view.js';

/** What a Host who knows their own deck list, and remembers the match, can tell about hidden places. */
export interface Deductions {
  /** The cards left in their own Directory, by code. */
  readonly directory: readonly Card[];
  /** The cards that everyone saw go to the opponent's Hand, and that have not left it. */
  readonly opponentsHand: readonly FileView[];
}

export function deductionsOf(game: Game, seat: Seat): Deductions {
  // Nobody saw which cards went under a Directory, so what was known of the Hand before that is in doubt.
  const since = game.events.findLastIndex(({ happening }) => happening.type === 'PUT_ON_BOTTOM') + 1;
  const buffered = new Set(
    game.events.slice(since).flatMap(({ happening }) => {
      const { type } = happening;
      const isBuffering = type === 'BUFFERED' || type === 'ACTIVATED' || type === 'COMMAND_RUN';
      return isBuffering ? happening.cards.map(({ ref }) => ref) : [];
    }),
  );
  const { hand } = game.sides[opponentOf(seat)];
  return {
    directory: game.sides[seat].directory.map(({ card }) => card).sort((a, b) => (a.code < b.code ? -1 : 1)),
    opponentsHand: hand.filter(({ ref }) => buffered.has(ref)).map(fileView),
  };
}
