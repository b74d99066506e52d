import type { Host } from '../../accounts/account.shapes.js';
import type { Queryable } from '../../platform/database/database.js';
import { ApiError } from '../../platform/errors.js';
import { nameKey } from '../cards/card-name.js';
import type { Format } from '../formats/format.shapes.js';
import type { Keyword } from '../keywords/keyword.shapes.js';
import { DRAFT_ID } from '../releases/first-release.js';
import type { StarterDeck } from '../releases/release.js';
import type { Draft, Part } from './draft.js';

const MAX_PARTS = { format: 50, starterDeck: 50, keyword: 50 };
const NOUNS = { format: 'format', starterDeck: 'starter deck', keyword: 'keyword' };

/** `all` with `after` in the place of `before`, or else at the end. */
export function withPart<T extends { name: string }>(
  part: Part,
  all: readonly T[],
  before: T | undefined,
  after: T,
): T[] {
  if (all.some((other) => other !== before && nameKey(other.name) === nameKey(after.name))) {
    throw new ApiError('BAD_USER_INPUT', `Another ${NOUNS[part]} is called "${after.name}". Choose another name.`);
  }
  if (before) return all.map((other) => (other === before ? after : other));
  if (all.length < MAX_PARTS[part]) return [...all, after];
  throw new ApiError('LIMIT_REACHED', `A release has at most ${MAX_PARTS[part]} ${NOUNS[part]}s.`);
}

export async function putParts(
  parts: { formats: Format[] } | { starterDecks: StarterDeck[] } | { keywords: Keyword[] },
  key: string,
  admin: Host,
  draft: Draft,
  tx: Queryable,
): Promise<void> {
  const changedAt = draft.marksAfter([key], admin);
  await tx.prisma.draft.update({ where: { id: DRAFT_ID }, data: { ...parts, changedAt } });
}
