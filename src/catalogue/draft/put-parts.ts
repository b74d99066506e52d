import { isDeepStrictEqual } from 'node:util';
import type { Host } from '../../accounts/account.shapes.js';
import type { Queryable } from '../../platform/database/database.js';
import { ApiError, invalidField, notFound } from '../../platform/errors.js';
import { nameKey } from '../cards/card-name.js';
import { DRAFT_ID } from '../releases/first-release.js';
import type { ReleaseParts } from '../releases/release.js';
import type { Draft, Part } from './draft.js';

const MAX_PARTS = { format: 50, starterDeck: 50, keyword: 50 };
export const PART_NOUNS = { format: 'format', starterDeck: 'starter deck', keyword: 'keyword' };

/** `all` with `after` in the place of `before`, or else at the end. */
export function withPart<T extends { name: string }>(
  part: Part,
  all: readonly T[],
  before: T | undefined,
  after: T,
): T[] {
  if (all.some((other) => other !== before && nameKey(other.name) === nameKey(after.name))) {
    throw invalidField('name', `Another ${PART_NOUNS[part]} is called "${after.name}". Choose another name.`);
  }
  if (before) return all.map((other) => (other === before ? after : other));
  if (all.length < MAX_PARTS[part]) return [...all, after];
  throw new ApiError('LIMIT_REACHED', `A release has at most ${MAX_PARTS[part]} ${PART_NOUNS[part]}s.`);
}

/** `all` with one part as it was published, or without it if it never was. */
export function reverted<T extends { name: string }>(
  part: Part,
  all: readonly T[],
  drafted: T | undefined,
  published: T | undefined,
): { all: T[]; name: string } {
  const either = drafted ?? published;
  if (!either || isDeepStrictEqual(drafted, published)) throw notFound(`change to a ${PART_NOUNS[part]}`);
  return {
    all: published ? withPart(part, all, drafted, published) : all.filter((each) => each !== drafted),
    name: either.name,
  };
}

/** `keys` are the `partKey`s of what changes. */
export async function putParts(
  parts: Partial<ReleaseParts>,
  keys: string | readonly string[],
  admin: Host,
  draft: Draft,
  tx: Queryable,
): Promise<void> {
  const changedAt = draft.marksAfter([keys].flat(), admin);
  await tx.prisma.draft.update({ where: { id: DRAFT_ID }, data: { ...parts, changedAt } });
}
