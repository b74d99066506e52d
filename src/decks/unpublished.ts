import type { Entry } from '../catalogue/formats/entry.shapes.js';
import type { Problem } from '../catalogue/formats/problem.shapes.js';
import type { Release } from '../catalogue/releases/release.js';
import { counted } from '../engine/index.js';

/* No release ever loses a card or a format, so whatever it lacks of a saved deck came from the draft. */

interface Listed {
  readonly entries: readonly Entry[];
}

export function unpublishedCopies({ entries }: Listed, release: Release): number {
  return entries.reduce((copies, { code, count }) => (release.card(code) ? copies : copies + count), 0);
}

export function needsDraft(deck: Listed & { readonly format: string }, release: Release): boolean {
  return unpublishedCopies(deck, release) > 0 || !release.format(deck.format);
}

/** Why a saved deck is for draft matches only, if its cards make it so. It names none, since anyone may be asking. */
export function draftCardsProblem(deck: Listed, release: Release): Problem | null {
  const copies = unpublishedCopies(deck, release);
  if (copies === 0) return null;
  const message = `The deck has ${counted(copies, 'unpublished card')}, so only a draft match can use it.`;
  return { code: 'DRAFT_CARDS', message, line: null };
}
