import type { Host } from '../../accounts/account.shapes.js';
import { notBlockedWith } from '../../accounts/block-checks.js';
import type { Prisma } from '../../platform/database/prisma.js';

/* The one rule of who reads whom, in every room, as a filter from each side. */

/** The authors whose messages `reader` is shown. */
export function heardBy(reader: Host): Prisma.AccountWhereInput {
  return { suspendedAt: null, ...notBlockedWith(reader), listedBy: { none: { ownerId: reader.id, list: 'MUTED' } } };
}

/** The readers who are shown `author`'s messages. */
export function hearing(author: Host): Prisma.AccountWhereInput {
  return { ...notBlockedWith(author), listEntries: { none: { hostId: author.id, list: 'MUTED' } } };
}
