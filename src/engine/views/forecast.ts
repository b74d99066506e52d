import { refreshLasting } from '../rules/lasting.js';
import { UNKNOWN_CARD } from '../state/chance.js';
import type { File, Game, Side } from '../state/game.js';
import { NONE } from '../state/none.js';
import { newGame, newSide } from '../state/new-game.js';
import { bySeat, type Seat } from '../state/seat.js';
import { setDesktop } from '../state/zones.js';
import { progressOf } from './progress.js';

/**
 * The game as far as `seat` knows it, to play ahead in. Like a view it is built by copying, with blanks for hidden
 * cards and no random stream. Playing on in it throws `Unforeseeable` where a hidden card or chance would be needed.
 */
export function forecastFor(game: Game, seat: Seat): Game {
  const { rules, challengerSeat, startingSystemPoints, version, turn, turnSeat, attack, chain, prompt, result } = game;
  const sides = bySeat((owner) => sideKnownTo(seat, owner, game.sides[owner]));
  const forecast = Object.assign(
    newGame({ rules, challengerSeat, startingSystemPoints, sides, stream: null }),
    progressOf(game, seat),
    { version, turn, turnSeat, attack, chain, prompt, result, offered: prompt?.seat === seat ? game.offered : NONE },
  );
  refreshLasting(forecast);
  return forecast;
}

function sideKnownTo(seat: Seat, owner: Seat, side: Side): Side {
  const { missedDraws, recycleBin, archive, prevention, preventsAll, deckSize, createdInAll, createdThisTurn } = side;
  const blanks = (zone: readonly File[]): File[] =>
    zone.map(() => ({ ref: '', owner, card: UNKNOWN_CARD, created: false }));
  const known = Object.assign(newSide(side.systemPoints, blanks(side.directory)), {
    hand: owner === seat ? side.hand : blanks(side.hand),
    ...{ missedDraws, recycleBin, archive, prevention, preventsAll, deckSize, createdInAll, createdThisTurn },
  });
  setDesktop(known, side.desktop);
  return known;
}
