import type { Queryable } from '../../platform/database/database.js';
import { MINUTE } from '../../platform/time/durations.js';
import { usernameKey } from '../hosts.service.js';
import { hashSecret } from '../tokens/secrets.js';
import type { Limit } from './throttle.js';

const WINDOW = 15 * MINUTE;

/** The tightest is on a name from one address, so that a stranger cannot cheaply lock a Host out. */
export function signInLimits(username: string, address: string): Limit[] {
  return [
    { key: `${keyFor(username)} ${address}`, max: 10, window: WINDOW },
    { key: `sign-in-from ${address}`, max: 50, window: WINDOW },
    { key: keyFor(username), max: 100, window: WINDOW },
  ];
}

/** Forgets the wrong passwords that were tried for a name. */
export async function liftSignInLimits(username: string, tx: Queryable): Promise<void> {
  await tx.prisma.attempt.deleteMany({ where: { key: { startsWith: keyFor(username) } } });
}

/** Hashed, since what was typed as a name may be a password, or the name of a closed account. */
function keyFor(username: string): string {
  return `sign-in-as ${hashSecret(usernameKey(username))}`;
}
