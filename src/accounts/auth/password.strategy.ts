import { Injectable } from '@nestjs/common';
import { PassportStrategy } from '@nestjs/passport';
import { availableParallelism } from 'node:os';
import { Strategy } from 'passport-local';
import { Database } from '../../platform/database/database.js';
import type { Account as AccountRow } from '../../platform/database/prisma.js';
import { FairQueue } from '../../platform/pacing/fair-queue.js';
import type { LoginInput } from '../account.shapes.js';
import { usernameKey } from '../hosts.service.js';
import { authenticate } from './passport.js';
import { passwordMatches } from './passwords.js';
import { signInLimits } from './sign-in-limits.js';
import { Throttle } from './throttle.js';

/** Hashing leaves one of Node's four threads for files, compression and DNS. */
const CHECKS_AT_ONCE = Math.min(availableParallelism(), 3);

@Injectable()
export class PasswordStrategy extends PassportStrategy(Strategy) {
  /** One at a time for an address, so that a right password is refunded before the next one is counted. */
  private readonly checks = new FairQueue({ atOnce: CHECKS_AT_ONCE, perKey: 1 });

  constructor(
    private readonly database: Database,
    private readonly throttle: Throttle,
  ) {
    super();
  }

  async validate(username: string, password: string): Promise<AccountRow | null> {
    const account = await this.database.prisma.account.findUnique({ where: { usernameKey: usernameKey(username) } });
    return (await passwordMatches(account?.passwordHash ?? null, password)) ? account : null;
  }

  /** The account that the name and password belong to, or null; an unknown name is treated just as a wrong password. */
  check(input: LoginInput, address: string): Promise<AccountRow | null> {
    return this.checks.run(address, () => this.countAndCheck(input, address));
  }

  private async countAndCheck({ username, password }: LoginInput, address: string): Promise<AccountRow | null> {
    const limits = signInLimits(username, address);
    // Counted before the check and refunded on success, so that guesses on several servers at once count too.
    await this.throttle.count(limits, 'Too many wrong passwords.');
    const account = await authenticate<AccountRow>(this, { body: { username, password }, query: {} });
    if (account) await this.throttle.refund(limits);
    return account;
  }
}
