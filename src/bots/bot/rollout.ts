import {
  isWindow,
  opponentOf,
  PASS,
  playOn,
  viewOf,
  type Action,
  type Game,
  type Prompt,
  type Seat,
} from '../../engine/index.js';
import { defaultAction } from './default-action.js';
import { sum } from './ranking.js';
import { situationIn } from './situation.js';
import { worthOf, worthOfProgram, worthOfSystemPoints } from './worth.js';

/** The rest of this turn and all of the next, so that each Host gets to attack. */
const TURNS_AHEAD = 2;
/** Cuts the look short on a huge Desktop or Hand. */
const MAX_MOVES = 60;
/** A win in the next turn counts for less than one in this, since hidden cards may yet prevent it. */
const WIN_NOW = 1000;
const WIN_LATER = 20;
const IN_HAND = 0.8;

/** By how much `seat` seems to be ahead, in System Points. */
export type Lead = (game: Game, seat: Seat) => number;

/** How well `seat` stands after taking `action`, if both Hosts then take their default actions. */
export function scoreAfterRollout(start: Game, seat: Seat, action: Action, leadIn: Lead): number {
  const game = playOn(start, (now) => {
    const moves = now.version - start.version;
    if (now.prompt === null || now.turn >= start.turn + TURNS_AHEAD || moves > MAX_MOVES) return null;
    return { seat: now.prompt.seat, action: moves === 0 ? action : expectedAt(now, now.prompt) };
  });

  const lead = leadIn(game, seat);
  if (game.result === null) return lead;
  return lead + (game.turn === start.turn ? WIN_NOW : WIN_LATER) * (game.result.winner === seat ? 1 : -1);
}

function expectedAt(game: Game, { seat, kind }: Prompt): Action {
  return isWindow(kind) || kind === 'RESPOND' ? PASS : defaultAction(situationIn(viewOf(game, seat)));
}

/** The normal bot's `Lead`. */
export function leadOf(game: Game, seat: Seat): number {
  return scoreOf(game, seat) - scoreOf(game, opponentOf(seat));
}

function scoreOf(game: Game, seat: Seat): number {
  const { systemPoints, desktop, hand } = game.sides[seat];
  return (
    worthOfSystemPoints(systemPoints) +
    sum(desktop, worthOfProgram) +
    sum(hand, ({ card }) => IN_HAND * Math.max(0, worthOf(card)))
  );
}
