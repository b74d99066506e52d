import type { Game } from '../state/game.js';
import { processSeenBy } from '../state/process.js';
import type { Seat } from '../state/seat.js';

/** Where the rules are within a turn. No client needs it, but a game cannot be played on without it. */
export type Progress = Readonly<
  Pick<
    Game,
    | 'step'
    | 'priority'
    | 'passed'
    | 'resolving'
    | 'uploadedThisTurn'
    | 'attackedThisTurn'
    | 'usedThisTurn'
    | 'watchersThisTurn'
    | 'stepsUnasked'
    | 'underWay'
    | 'triggered'
  >
>;

/** Waiting Processes have not picked anything yet, so only the one under way can hold a secret. */
export function progressOf(game: Game, viewer: Seat | null): Progress {
  return {
    step: game.step,
    priority: game.priority,
    passed: game.passed,
    resolving: game.resolving,
    uploadedThisTurn: game.uploadedThisTurn,
    attackedThisTurn: game.attackedThisTurn,
    usedThisTurn: game.usedThisTurn,
    watchersThisTurn: game.watchersThisTurn,
    stepsUnasked: game.stepsUnasked,
    underWay: game.underWay && processSeenBy(viewer, game.underWay),
    triggered: game.triggered,
  };
}
