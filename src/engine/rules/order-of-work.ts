import { finish, type Game, type Prompt, type Side } from '../state/game.js';
import { startResolving } from './inputs.js';
import { refreshLasting } from './lasting.js';
import { free } from './moving.js';
import { runNextStep } from './processes.js';
import { opponentOf, type Seat } from '../state/seat.js';
import { startTriggered } from './triggers.js';
import { askOrPass, moveOn } from './turn.js';
import { virusesOf } from '../state/zones.js';

/** Works until a Host must be asked or the match is over. */
export function advanceToPrompt(game: Game): void {
  game.prompt = null;
  while (game.result === null) {
    const prompt = advanceOnce(game);
    if (prompt !== null) {
      game.prompt = prompt;
      return;
    }
  }
}

/** Does the first thing in the order of work that applies. */
function advanceOnce(game: Game): Prompt | null {
  refreshLasting(game);
  const loser = firstSeatWhere(game, isDown);
  if (loser) {
    finish(game, { winner: opponentOf(loser), reason: 'SYSTEM_DOWN' }, loser);
    return null;
  }

  const overflowing = firstSeatWhere(game, isOverflowing);
  if (overflowing) return freeMemory(game, overflowing);

  if (game.underWay) return runNextStep(game, game.underWay);

  if (startTriggered(game)) return null;

  const top = game.chain.at(-1);
  if (top === undefined) return moveOn(game);
  if (!game.resolving) return askOrPass(game, { seat: opponentOf(top.input.owner), kind: 'RESPOND' });
  startResolving(game, top);
  return null;
}

const isDown = (side: Side): boolean => side.systemPoints === 0;
const isOverflowing = (side: Side): boolean => side.memory < 0;

/** The turn Host comes first. */
function firstSeatWhere({ sides, turnSeat }: Game, holds: (side: Side) => boolean): Seat | null {
  const first = holds(sides.FIRST);
  const second = holds(sides.SECOND);
  if (first && second) return turnSeat;
  return first ? 'FIRST' : second ? 'SECOND' : null;
}

function freeMemory(game: Game, seat: Seat): Prompt | null {
  const viruses = virusesOf(game.sides[seat]);
  if (viruses.length > 1) return { seat, kind: 'FREE_MEMORY' };
  for (const virus of viruses) free(game, virus);
  return null;
}
