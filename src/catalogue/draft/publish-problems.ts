import { labelKey } from '../cards/labels.js';
import { deckProblemsIn } from '../formats/deck-problems.js';
import { STANDARD } from '../formats/format.shapes.js';
import type { Problem } from '../formats/problem.shapes.js';
import { setsIn } from '../formats/sets.js';
import type { Release } from '../releases/release.js';

/** What keeps a draft from being published. */
export function publishProblems(next: Release): Problem[] {
  const problems: Problem[] = next.starterDecks.flatMap((deck) =>
    deckProblemsIn(deck, next, deck.format).map((problem) => ({
      ...problem,
      message: `Starter deck ${deck.name}: ${problem.message}`,
    })),
  );
  if (!next.starterDecks.some(({ format }) => format === STANDARD)) {
    const message = 'A newcomer needs a starter deck in Standard. Add one.';
    problems.push({ code: 'NO_STARTER_DECK', message, line: null });
  }
  const known = new Set(setsIn(next).map(labelKey));
  for (const { name, limits, sets, retired } of next.formats) {
    for (const set of sets.filter((each) => !retired && !known.has(labelKey(each)))) {
      const message = `The format ${name} allows the set ${set}, which has no card. Take it out of the format.`;
      problems.push({ code: 'UNKNOWN_SET', message, line: null });
    }
    for (const { code } of limits.filter((limit) => !next.card(limit.code))) {
      const message = `The format ${name} limits "${code}", which is no longer a card. Remove the limit.`;
      problems.push({ code: 'UNKNOWN_CARD', message, line: null });
    }
  }
  return problems;
}
