import { ApiError } from '../../../errors.js';

/** How much of each thing one GraphQL document may hold. docs/limits.md states them. */
const LIMITS = {
  characters: { max: 50_000, of: 'characters', advice: 'Send long values as variables.' },
  lines: { max: 2000, of: 'lines', advice: 'Send long values as variables.' },
  tokens: { max: 5000, of: 'tokens', advice: 'Send long values as variables.' },
  brackets: { max: 40, of: 'brackets open at once', advice: 'Flatten it.' },
  definitions: { max: 100, of: 'operations and fragments', advice: 'Send only those that are used.' },
  selections: { max: 2000, of: 'fields and spreads, with its fragments written out', advice: 'Ask for less at once.' },
  depth: { max: 20, of: 'levels of fields', advice: 'Ask for less at once.' },
  aliases: { max: 50, of: 'aliases', advice: 'Ask for less at once.' },
  directives: { max: 50, of: 'directives', advice: 'Use fewer.' },
  repeats: { max: 50, of: 'mentions of one field in one place', advice: 'Ask for it once.' },
  rootFields: { max: 20, of: 'root fields in an operation', advice: 'Split it into several requests.' },
  cost: { max: 750_000, of: 'points of cost', advice: 'Ask for smaller pages with `first`, or for fewer fields.' },
  replays: { max: 2000, of: 'matches to replay', advice: 'Ask for smaller pages with `first`.' },
} as const;

export function enforce(limit: keyof typeof LIMITS, amount: number): void {
  const { max, of, advice } = LIMITS[limit];
  if (amount > max) {
    throw new ApiError('QUERY_TOO_COMPLEX', `The query has more than ${max} ${of}. ${advice}`, { limit, most: max });
  }
}
