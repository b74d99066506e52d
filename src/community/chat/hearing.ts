import type { Host } from '../../accounts/account.shapes.js';
import type { Prisma } from '../../platform/database/prisma.js';

/*
 * The one rule of who reads whom, in every room, as a filter from each side. A block hides messages only from the Host who
 * made it. Otherwise an author could hide what they wrote from those who would report or erase it.
 */

/** The authors whose messages a reader is shown. */
export function heardBy({ id }: Host): Prisma.AccountWhereInput {
  return {
    suspendedAt: null,
    blocksReceived: { none: { blockerId: id } },
    listedBy: { none: { ownerId: id, list: 'MUTED' } },
  };
}

/** The readers who are shown an author's messages. */
export function hearing({ id }: Host): Prisma.AccountWhereInput {
  return { blocksMade: { none: { blockedId: id } }, listEntries: { none: { hostId: id, list: 'MUTED' } } };
}
