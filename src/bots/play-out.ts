import { playOn, viewOf, type Action, type BySeat, type Game, type View } from '../engine/index.js';

/** Answers the prompt in its own view. */
export type Player = (view: View) => Action;

/** Plays a game to its end. Each player sees only their seat's view. */
export function playOut(start: Game, players: BySeat<Player>): Game {
  return playOn(start, (game) => {
    const seat = game.prompt?.seat;
    return seat ? { seat, action: players[seat](viewOf(game, seat)) } : null;
  });
}
