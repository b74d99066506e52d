import type { Limit } from '../../accounts/auth/throttle.js';
import { hashSecret } from '../../accounts/tokens/secrets.js';
import { DAY, HOUR } from '../../platform/time/durations.js';

/** Each purpose is counted apart, so that a stranger who claims an address cannot use up its owner's resets. */
export function mailboxLimits(purpose: string, address: string): Limit[] {
  const [local = '', domain = ''] = address.toLowerCase().split('@');
  // Providers deliver a.b+c@ to ab@. It is hashed, since a count may outlast the account that gave the address.
  const mailbox = hashSecret(`${local.replace(/\+.*|\./g, '')}@${domain}`);
  return [
    { key: `mail-hourly ${purpose} ${mailbox}`, max: 3, window: HOUR },
    { key: `mail-daily ${purpose} ${mailbox}`, max: 10, window: DAY },
  ];
}
