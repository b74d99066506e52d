import type { Store } from '../platform/database/database.js';

const HOLD_ACCOUNT = { name: 'hold-account', text: 'SELECT 1 FROM accounts WHERE id = $1 FOR NO KEY UPDATE' };

/** Locks an account until the transaction ends, so that changes to it, its password included, take turns. */
export async function holdAccount(accountId: string, tx: Store): Promise<void> {
  await tx.query(HOLD_ACCOUNT, [accountId]);
}
