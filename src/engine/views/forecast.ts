import type { Card } from '../cards/card.js';
import type { File, Game } from '../state/game.js';
import { bySeat, type Seat } from '../state/seat.js';

export const UNKNOWN_CARD: Card = { code: '', name: 'an unknown card', kind: 'INPUT', memory: 9, sentences: [] };

/**
 * The game as far as `seat` knows it, to play ahead in. Like a view it is built by copying, with blanks for hidden
 * cards and no random stream. Playing on in it throws `Unforeseeable` where a draw or chance would be needed.
 */
export function forecastFor(game: Game, seat: Seat): Game {
  const sides = bySeat((owner) => {
    const side = game.sides[owner];
    const blanks = (zone: readonly File[]): File[] => zone.map(() => ({ ref: '', owner, card: UNKNOWN_CARD }));
    return {
      systemPoints: side.systemPoints,
      missedDraws: side.missedDraws,
      directory: blanks(side.directory),
      hand: owner === seat ? side.hand : blanks(side.hand),
      desktop: side.desktop,
      memory: side.memory,
      recycleBin: side.recycleBin,
      archive: side.archive,
    };
  });
  return {
    rules: game.rules,
    challengerSeat: game.challengerSeat,
    startingSystemPoints: game.startingSystemPoints,
    sides,
    stream: null,
    events: [],
    version: game.version,
    turn: game.turn,
    turnSeat: game.turnSeat,
    step: game.step,
    priority: game.priority,
    passed: game.passed,
    uploadedThisTurn: game.uploadedThisTurn,
    attack: game.attack,
    chain: game.chain,
    resolving: game.resolving,
    underWay: game.underWay,
    triggered: game.triggered,
    prompt: game.prompt,
    result: game.result,
  };
}
