import type { Queryable } from './database.js';

const LOCK = { name: 'advisory-lock', text: `SELECT pg_advisory_xact_lock(hashtext('system-ccg ' || $1::text))` };

/** Waits for the advisory lock of this name, which all servers share, and holds it until the transaction ends. */
export async function advisoryLock(name: string, tx: Queryable): Promise<void> {
  await tx.query(LOCK, [name]);
}
