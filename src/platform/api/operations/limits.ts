import { ApiError } from '../../errors.js';

/** The most of each thing that one GraphQL document may hold. docs/limits.md states them. */
const LIMITS = {
  characters: { most: 50_000, of: 'characters', advice: 'Send long values as variables.' },
  lines: { most: 2000, of: 'lines', advice: 'Send long values as variables.' },
  tokens: { most: 5000, of: 'tokens', advice: 'Send long values as variables.' },
  brackets: { most: 40, of: 'brackets open at once', advice: 'Flatten it.' },
  definitions: { most: 100, of: 'operations and fragments', advice: 'Send only those that are used.' },
  selections: { most: 2000, of: 'fields and spreads, with its fragments written out', advice: 'Ask for less at once.' },
  depth: { most: 20, of: 'levels of fields', advice: 'Ask for less at once.' },
  aliases: { most: 50, of: 'aliases', advice: 'Ask for less at once.' },
  directives: { most: 50, of: 'directives', advice: 'Use fewer.' },
  repeats: { most: 50, of: 'mentions of one field in one place', advice: 'Ask for it once.' },
  rootFields: { most: 20, of: 'root fields in an operation', advice: 'Split it into several requests.' },
  cost: { most: 750_000, of: 'points of cost', advice: 'Ask for smaller pages with `first`, or for fewer fields.' },
} as const;

export function enforce(limit: keyof typeof LIMITS, amount: number): void {
  const { most, of, advice } = LIMITS[limit];
  if (amount > most) {
    throw new ApiError('QUERY_TOO_COMPLEX', `The query has more than ${most} ${of}. ${advice}`, { limit, most });
  }
}
