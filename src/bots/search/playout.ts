import { playOn, viewOf, type Action, type Game, type Seat } from '../../engine/index.js';
import { chooseAction } from '../bot/index.js';
import { sum } from '../bot/ranking.js';
import { leadOf } from '../bot/rollout.js';

/**
 * The numbers of turns ahead at which a playout is judged. An early judgement misses slow effects and a late one is
 * mostly luck, so their mean finds better moves than any one of them.
 */
const HORIZONS = [3, 4, 6, 8];
/** The log-odds of winning that a lead of one System Point gives, fitted to matches of the normal bot. */
const LOG_ODDS_A_POINT = 0.23;
/** What it is worth to be the one whose turn begins. */
const TEMPO = 1;
/** Cuts a playout short on a huge Desktop or Hand. */
const MAX_MOVES = 400;

export interface Playout {
  /** From 0 to 1. */
  readonly chance: number;
  /** A measure of the time that it took, which is the same on every machine. */
  readonly effort: number;
}

/** How likely `seat` is to win if `action` answers the prompt, and the normal bot then plays for both Hosts. */
export function playout(start: Game, seat: Seat, action: Action | null, horizons = HORIZONS): Playout {
  const chances: number[] = [];
  let effort = 0;
  const end = playOn(start, (game) => {
    if (game.turn - start.turn >= (horizons[chances.length] ?? Infinity)) chances.push(chanceIn(game, seat));
    const moves = game.version - start.version;
    if (game.prompt === null || chances.length === horizons.length || moves > MAX_MOVES) return null;

    effort += 1 + game.sides.FIRST.desktop.length + game.sides.SECOND.desktop.length;
    const asked = game.prompt.seat;
    return { seat: asked, action: moves === 0 && action ? action : chooseAction(viewOf(game, asked)) };
  });
  return {
    chance: sum([...horizons.keys()], (place) => chances[place] ?? chanceIn(end, seat)) / horizons.length,
    effort,
  };
}

/** `playout` to the end of the match: slower and noisier, but true on average. */
export function wholePlayout(start: Game, seat: Seat, action: Action | null): Playout {
  return playout(start, seat, action, [Infinity]);
}

function chanceIn(game: Game, seat: Seat): number {
  if (game.result) return Number(game.result.winner === seat);
  const lead = leadOf(game, seat) + (game.turnSeat === seat ? TEMPO : -TEMPO);
  return 1 / (1 + Math.exp(-LOG_ODDS_A_POINT * lead));
}
