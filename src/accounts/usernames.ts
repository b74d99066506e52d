import { advisoryLock } from '../platform/database/advisory-lock.js';
import type { Queryable } from '../platform/database/database.js';
import { ApiError } from '../platform/errors.js';
import { after, DAY } from '../platform/time/durations.js';
import { BOT_USERNAME, usernameKey } from './hosts.service.js';
import { hashSecret } from './tokens/secrets.js';

/* Which names a new account may take. An existing account keeps its name, whatever these rules say of it. */

const HELD_AFTER_CLOSING = 90 * DAY;

const RESERVED = [BOT_USERNAME, 'admin', 'administrator', 'moderator', 'operator', 'staff', 'support', 'system'].map(
  lookAlikeKey,
);

/** The same for names that are easily mistaken for each other. It is stored, and hashed since it outlasts the name. */
export function lookAlikeKey(username: string): string {
  const plain = usernameKey(username).replace(/[i1]/g, 'l').replaceAll('0', 'o').replaceAll('_', '-');
  return hashSecret(plain.replaceAll('rn', 'm').replaceAll('vv', 'w'));
}

/** Refuses a name that is not free, and keeps its look-alikes from others until the transaction ends. */
export async function claimUsername(username: string, now: Date, tx: Queryable): Promise<void> {
  const key = lookAlikeKey(username);
  if (RESERVED.includes(key)) throw taken(username, 'is reserved');

  await advisoryLock(`username ${key}`, tx);
  const holders = await tx.prisma.account.findMany({
    where: { OR: [{ lookAlikeKey: key, NOT: isReleased(now) }, { usernameKey: usernameKey(username) }] },
    select: { usernameKey: true, closedAt: true },
  });
  const isSame = holders.some((holder) => holder.closedAt !== null || holder.usernameKey === usernameKey(username));
  if (holders.length > 0) throw taken(username, isSame ? 'is taken' : "looks too much like another Host's");
}

/** Removes the last trace of the names of accounts that were closed long enough ago. */
export async function releaseUsernames(now: Date, db: Queryable): Promise<void> {
  const where = { ...isReleased(now), lookAlikeKey: { not: null } };
  await db.prisma.account.updateMany({ where, data: { lookAlikeKey: null } });
}

function isReleased(now: Date): { closedAt: { not: null; lte: Date } } {
  return { closedAt: { not: null, lte: after(now, -HELD_AFTER_CLOSING) } };
}

function taken(username: string, why: string): ApiError {
  const message = `The name ${username} ${why}. Choose another.`;
  return new ApiError('USERNAME_TAKEN', message, {
    mistakes: [{ field: 'username', code: 'USERNAME_TAKEN', message }],
  });
}
