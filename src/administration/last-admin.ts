import { advisoryLock } from '../platform/database/advisory-lock.js';
import type { Store } from '../platform/database/database.js';
import { ApiError } from '../platform/errors.js';

/**
 * Refuses a transaction that has left no admin who can sign in. Of two that race, the second to get here sees what the
 * first committed. Call it last, so that whoever has the turn waits for nothing else.
 */
export async function requireAnAdmin(tx: Store): Promise<void> {
  await advisoryLock('admins', tx);
  const where = { roles: { has: 'ADMIN' }, suspendedAt: null, passwordHash: { not: null } };
  if ((await tx.prisma.account.findFirst({ where, select: { id: true } })) === null) {
    throw new ApiError('CONFLICT', 'That would leave no admin who can sign in. Make somebody else an admin first.');
  }
}
