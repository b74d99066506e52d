import type { Queryable } from '../platform/database/database.js';
import { BearerError } from '../platform/errors.js';
import type { Caller } from './auth/caller.js';

const LOCK_ACCOUNT = { name: 'hold-account', text: 'SELECT 1 FROM accounts WHERE id = $1 FOR NO KEY UPDATE' };

/** Locks the account's row until the transaction ends, which serialises changes to it, its password included. */
export async function lockAccount(accountId: string, tx: Queryable): Promise<void> {
  await tx.query(LOCK_ACCOUNT, [accountId]);
}

/** Locks the caller's account, and then checks that their token was not revoked during the wait for the lock. */
export async function lockCaller(caller: Caller, tx: Queryable): Promise<void> {
  await lockAccount(caller.id, tx);
  if ((await tx.prisma.token.count({ where: { id: caller.tokenId } })) === 0) {
    throw new BearerError('This token has just been revoked. Sign in again.');
  }
}
