import { advisoryLock } from '../platform/database/advisory-lock.js';
import type { Queryable } from '../platform/database/database.js';
import { ApiError } from '../platform/errors.js';

/**
 * Fails a transaction that leaves no admin who can sign in. The advisory lock serialises the check, so of two that
 * race, the second sees the first's commit. Call it last, so that nothing else is waited for under that lock.
 */
export async function requireAnAdmin(tx: Queryable): Promise<void> {
  await advisoryLock('admins', tx);
  const where = { roles: { has: 'ADMIN' }, suspendedAt: null, passwordHash: { not: null } };
  if ((await tx.prisma.account.findFirst({ where, select: { id: true } })) === null) {
    throw new ApiError('CONFLICT', 'That would leave no admin who can sign in. Make somebody else an admin first.');
  }
}
