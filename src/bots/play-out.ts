import { deductionsOf, playOn, viewOf } from '../engine/index.js';
import type { Action, BySeat, Deductions, Game, Move, View } from '../engine/index.js';

/** Answers the prompt in its own view. `deduce` gives what else its Host could know. */
export type Player = (view: View, deduce: () => Deductions) => Action;

/** Plays a game to its end. Each player sees only what their seat may. `onMove` is told of each move before it is made. */
export function playOut(start: Game, players: BySeat<Player>, onMove?: (game: Game, move: Move) => void): Game {
  return playOn(start, (game) => {
    const seat = game.prompt?.seat;
    if (!seat) return null;
    const move = { seat, action: players[seat](viewOf(game, seat), () => deductionsOf(game, seat)) };
    onMove?.(game, move);
    return move;
  });
}
