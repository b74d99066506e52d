import type { Host } from './account.shapes.js';
import type { Queryable } from '../platform/database/database.js';
import type { Prisma } from '../platform/database/prisma.js';
import { ApiError } from '../platform/errors.js';

/** A filter for the accounts that have not blocked this Host and are not blocked by them. */
export function notBlockedWith({ id }: Host): Prisma.AccountWhereInput {
  return { blocksMade: { none: { blockedId: id } }, blocksReceived: { none: { blockerId: id } } };
}

/** A block keeps two Hosts apart, whichever of them made it. */
export async function requireNoBlock(caller: Host, other: Host, db: Queryable): Promise<void> {
  const both = { in: [caller.id, other.id] };
  const blocks = await db.prisma.block.findMany({ where: { blockerId: both, blockedId: both } });
  if (blocks.some(({ blockerId }) => blockerId === caller.id)) {
    throw new ApiError('FORBIDDEN', `You have blocked ${other.username}. Unblock them first.`);
  }
  if (blocks.length > 0) throw new ApiError('FORBIDDEN', `${other.username} is not taking matches from you.`);
}
