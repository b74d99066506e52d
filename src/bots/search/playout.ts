import { playOn, viewOf, type Action, type Game, type Seat, type View } from '../../engine/index.js';
import { chooseAction, chooseBy } from '../bot/choose-action.js';
import { sum } from '../bot/ranking.js';
import { chanceIn, tunedLead } from './weights.js';

/**
 * The numbers of turns ahead at which a playout is judged. An early judgement misses slow effects and a late one is
 * mostly luck, so their mean finds better moves than any one of them.
 */
const HORIZONS = [2, 3, 4, 6];
/** Cuts a playout short on a huge Desktop or Hand. */
const MAX_MOVES = 400;
/** Lasting sentences are worked out again after each step. */
const EFFORT_WITH_LASTING = 2;

export interface Playout {
  /** From 0 to 1. */
  readonly chance: number;
  /** A measure of the time that it took, which is the same on every machine. */
  readonly effort: number;
}

/** What the hard bot would do without searching. */
export function quickAction(view: View): Action {
  return chooseBy(tunedLead, view);
}

/** How likely `seat` is to win if `action` answers the prompt, and it then takes quick actions against the normal bot. */
export function playout(start: Game, seat: Seat, action: Action): Playout {
  return playAhead(start, seat, action, HORIZONS, quickAction);
}

/** To the end of the match, with the normal bot playing for both Hosts: slower and noisier, but true on average. */
export function wholePlayout(start: Game, seat: Seat, action: Action | null): Playout {
  return playAhead(start, seat, action, [Infinity], chooseAction);
}

function playAhead(
  start: Game,
  seat: Seat,
  action: Action | null,
  horizons: number[],
  ownAction: (view: View) => Action,
): Playout {
  const chances: number[] = [];
  let effort = 0;
  const end = playOn(start, (game) => {
    if (game.turn - start.turn >= (horizons[chances.length] ?? Infinity)) chances.push(chanceIn(game, seat));
    const moves = game.version - start.version;
    if (game.prompt === null || chances.length === horizons.length || moves > MAX_MOVES) return null;

    effort += effortOfMove(game);
    const asked = game.prompt.seat;
    const player = asked === seat ? ownAction : chooseAction;
    return { seat: asked, action: moves === 0 && action ? action : player(viewOf(game, asked)) };
  });
  const chance = sum([...horizons.keys()], (place) => chances[place] ?? chanceIn(end, seat)) / horizons.length;
  return { chance, effort };
}

function effortOfMove({ sides, lasting }: Game): number {
  return (1 + sides.FIRST.desktop.length + sides.SECOND.desktop.length) * (lasting ? EFFORT_WITH_LASTING : 1);
}
