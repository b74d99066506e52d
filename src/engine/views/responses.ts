import { UNKNOWN_CARD } from '../state/chance.js';
import { copyOf, type Game } from '../state/game.js';
import { opponentOf, type Seat } from '../state/seat.js';
import { optionsAt, type ActivateOption } from './options.js';

/** What `seat` could respond with if the opponent activated an Input now. It depends only on what `seat` sees. */
export function possibleResponses(game: Game, seat: Seat): ActivateOption[] {
  const supposed = copyOf(game, []);
  supposed.chain = [{ input: { ref: '', owner: opponentOf(seat), card: UNKNOWN_CARD, created: false }, targets: [] }];
  return optionsAt(supposed, { seat, kind: 'RESPOND' }).activate;
}
