import { replay, viewOf, type Action, type BySeat, type Game, type View } from '../engine/index.js';

/** Answers the prompt in its own view. */
export type Player = (view: View) => Action;

/** Plays a game to its end. Each player sees only their seat's view. */
export function playOut(start: Game, players: BySeat<Player>): Game {
  let game = start;
  while (game.prompt) {
    const { seat } = game.prompt;
    game = replay(game, [{ seat, action: players[seat](viewOf(game, seat)) }]);
  }
  return game;
}
