import type { Store } from '../platform/database/database.js';
import { ApiError } from '../platform/errors.js';

const TAKE_TURN = { name: 'lock-admins', text: `SELECT pg_advisory_xact_lock(hashtext('system-ccg admins'))` };

/**
 * Refuses a transaction that has left no admin who can sign in. Of two that race, the second to get here sees what the
 * first committed. Call it last, so that whoever has the turn waits for nothing else.
 */
export async function requireAnAdmin(tx: Store): Promise<void> {
  await tx.query(TAKE_TURN, []);
  const where = { roles: { has: 'ADMIN' }, suspendedAt: null, passwordHash: { not: null } };
  if ((await tx.prisma.account.findFirst({ where, select: { id: true } })) === null) {
    throw new ApiError('CONFLICT', 'That would leave no admin who can sign in. Make somebody else an admin first.');
  }
}
