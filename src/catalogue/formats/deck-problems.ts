import { deckProblems } from '../../engine/index.js';
import { labelKey } from '../cards/labels.js';
import type { Release, ReleasedCard } from '../releases/release.js';
import type { Entry } from './entry.shapes.js';
import { CORE_SET, type Format } from './format.shapes.js';
import type { Problem } from './problem.shapes.js';

const MAX_LISTED = 5;

/** Everything that keeps a deck from being played in a format of a release. */
export function deckProblemsIn(
  { entries }: { readonly entries: readonly Entry[] },
  release: Release,
  formatCode: string,
): Problem[] {
  const problems: Problem[] = [];
  const report = (code: string, message: string): void => void problems.push({ code, message, line: null });

  const format = release.format(formatCode);
  if (!format) report('UNKNOWN_FORMAT', `There is no format with the code "${formatCode}".`);
  else if (format.retired) report('RETIRED_FORMAT', `The format ${format.name} has been retired: choose another.`);
  else for (const { code, message } of deckProblems(release.deckOf(entries), format)) report(code, message);

  for (const { code } of entries) {
    const card = release.card(code);
    if (!card) report('UNKNOWN_CARD', `There is no card with the code "${code}".`);
    else if (card.retired) report('RETIRED_CARD', `${card.name} has been retired: replace it.`);
    else if (format && !isInSetsOf(format, card)) {
      report('SET_NOT_ALLOWED', `${card.name} is of the set ${setOf(card)}, which ${format.name} does not allow.`);
    }
  }
  return problems;
}

/** How many of a card a deck of this format may hold. */
export function copiesAllowed(card: ReleasedCard, format: Format): number {
  if (card.retired || !isInSetsOf(format, card)) return 0;
  return Math.min(format.copies, format.limits.find(({ code }) => code === card.code)?.copies ?? Infinity);
}

export function setOf({ setName }: ReleasedCard): string {
  return setName ?? CORE_SET;
}

function isInSetsOf({ sets }: Format, card: ReleasedCard): boolean {
  return sets.length === 0 || sets.map(labelKey).includes(labelKey(setOf(card)));
}

/** The first few messages as one text, for an error whose details list them all. */
export function summarise(problems: readonly { message: string }[]): string {
  const listed = problems.slice(0, MAX_LISTED).map(({ message }) => message);
  if (problems.length > MAX_LISTED) listed.push(`And ${problems.length - MAX_LISTED} more.`);
  return listed.join(' ');
}
