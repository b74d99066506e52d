import { commitmentTo, isKnownRulesVersion, playOn, Refusal } from '../../engine/index.js';
import type { Game, Move, Result } from '../../engine/index.js';

/* What checking a record and checking a stored match have in common. */

/** Two parts of a match that do not agree. */
export class Discrepancy extends Error {}

export function ensure(condition: boolean, message: string): asserts condition {
  if (!condition) throw new Discrepancy(message);
}

export function checkRulesVersion(rulesVersion: number): void {
  ensure(
    isKnownRulesVersion(rulesVersion),
    `It was played under rules version ${rulesVersion}, which this release of system-ccg does not know.`,
  );
}

export function checkCommitment(seed: string, seedCommitment: string): void {
  ensure(commitmentTo(seed) === seedCommitment, 'The commitment is not the SHA-256 of the seed.');
}

/** Replays a whole log, and names the first action that is out of place or against the rules. */
export function replayLog(start: Game, log: readonly (Move & { readonly version: number })[]): Game {
  let played = 0;
  try {
    return playOn(start, () => {
      const move = log[played++];
      if (move === undefined) return null;
      ensure(move.version === played, `Action ${played} is missing: action ${move.version} stands in its place.`);
      return move;
    });
  } catch (error) {
    if (error instanceof Refusal) throw new Discrepancy(`Action ${played} is not legal. ${error.message}`);
    throw error;
  }
}

export function checkResult(claimed: Result | null, game: Game): void {
  const [said, found] = [resultInWords(claimed), resultInWords(game.result)];
  ensure(said === found, `The result is given as ${said}, but the actions lead to ${found}.`);
}

export function resultInWords(result: Result | null): string {
  if (result === null) return 'none';
  return `${result.winner ? `a win for ${result.winner}` : 'no winner'} (${result.reason})`;
}
