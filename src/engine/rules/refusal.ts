import type { Ref } from '../state/action.js';
import type { File } from '../state/game.js';
import { withRef } from '../state/refs.js';

/** Why a move was not made. Every check runs before anything is changed. */
export class Refusal extends Error {
  constructor(
    readonly code: 'MATCH_OVER' | 'NOT_YOUR_MOVE' | 'ILLEGAL_ACTION',
    message: string,
  ) {
    super(message);
  }
}

/** Why something may not be done, or null if it may. Options and refusals both come from these. */
export type WhyNot = string | null;

export function illegal(message: string): Refusal {
  return new Refusal('ILLEGAL_ACTION', message);
}

export function refuseIf(whyNot: WhyNot): void {
  if (whyNot !== null) throw illegal(whyNot);
}

/** The card that `ref` names in `zone`. The refusal is the same wherever else that card is, or if there is none. */
export function named<T extends File>(zone: readonly T[], ref: Ref, where: string): T {
  const file = withRef(zone, ref);
  if (file === undefined) throw illegal(`A card that you named is not ${where}.`);
  return file;
}

/** One or more different cards of `zone`, in the order named. */
export function allNamed<T extends File>(zone: readonly T[], refs: readonly Ref[], where: string, what: string): T[] {
  if (refs.length === 0) throw illegal(`Name at least one ${what}.`);
  return refs.map((ref, place) => {
    const file = named(zone, ref, where);
    if (refs.indexOf(ref) < place) throw illegal(`${file.card.name} (${ref}) is named twice; name each ${what} once.`);
    return file;
  });
}
