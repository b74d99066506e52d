import type { Queryable } from '../platform/database/database.js';
import { notFound } from '../platform/errors.js';

const LOCK_HOST = {
  name: 'lock-lobby-host',
  text: `SELECT pg_advisory_xact_lock(hashtextextended('lobby of ' || $1::text, 0))`,
};

/**
 * Serialises whatever adds to these Hosts' challenges, blocks or queue entries. The lobby's lock order is: Hosts, then
 * challenges, queue entries and blocks, and account rows last.
 */
export async function lockHosts(ids: string[], tx: Queryable): Promise<void> {
  for (const id of ids.toSorted()) await tx.query(LOCK_HOST, [id]);
}

/** Also fails if an account is closed. A closure takes the same lock, so nothing can be added after it. */
export async function lockOpenHosts(ids: string[], tx: Queryable): Promise<void> {
  await lockHosts(ids, tx);
  if ((await tx.prisma.account.count({ where: { id: { in: ids }, closedAt: { not: null } } })) > 0) {
    throw notFound('Host');
  }
}
