import { deckProblems } from '../../engine/index.js';
import type { Release } from '../releases/release.js';
import type { Entry } from './entry.shapes.js';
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
  }
  return problems;
}

/** The first few messages as one text, for an error whose details list them all. */
export function summarise(problems: readonly { message: string }[]): string {
  const listed = problems.slice(0, MAX_LISTED).map(({ message }) => message);
  if (problems.length > MAX_LISTED) listed.push(`And ${problems.length - MAX_LISTED} more.`);
  return listed.join(' ');
}
