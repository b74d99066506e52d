import { playOn, type Game, type Move, type Seat } from '../engine/index.js';
import { DEFAULT_STOPS, isStoppedAt } from '../matches/play/orders.js';

/**
 * How often these moves would hand over from one person to the other, if both had the default stops and stopped
 * wherever else they wanted to act.
 */
export function countHandOvers(start: Game, moves: readonly Move[]): number {
  let handOvers = 0;
  let asked: Seat | undefined;
  playOn(start, (game) => {
    const move = moves[game.version - start.version];
    if (!move || !game.prompt) return null;
    if (!('pass' in move.action) || isStoppedAt(DEFAULT_STOPS, game, game.prompt)) {
      if (asked && asked !== game.prompt.seat) handOvers += 1;
      asked = game.prompt.seat;
    }
    return move;
  });
  return handOvers;
}
