import { Injectable } from '@nestjs/common';
import { lockAccount } from '../../accounts/account-lock.js';
import { hashSecret, newSecret } from '../../accounts/tokens/secrets.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import type { Account, MailTokenPurpose } from '../../platform/database/prisma.js';
import { ApiError } from '../../platform/errors.js';
import { after, DAY, HOUR } from '../../platform/time/durations.js';
import { Time } from '../../platform/time/time.js';

const LIFETIMES: Record<MailTokenPurpose, number> = { VERIFY_ADDRESS: DAY, RESET_PASSWORD: HOUR };

/** One-time tokens for links in mail. Each is valid only while the address and the password stay as they were. */
@Injectable()
export class MailTokenStore {
  constructor(
    private readonly database: Database,
    private readonly time: Time,
  ) {}

  async issue(account: Account, purpose: MailTokenPurpose): Promise<string> {
    const token = newSecret();
    await this.database.prisma.mailToken.create({
      data: {
        hash: hashSecret(token),
        accountId: account.id,
        purpose,
        credentials: credentialsOf(account),
        expiresAt: after(this.time.now(), LIFETIMES[purpose]),
      },
    });
    return token;
  }

  /** Deletes the token and the account's others for that purpose, and runs `work` with the account locked. */
  redeem(
    token: string,
    purpose: MailTokenPurpose,
    work: (account: Account, tx: Queryable) => Promise<void>,
  ): Promise<void> {
    const where = { hash: hashSecret(token), purpose, expiresAt: { gt: this.time.now() } };
    return this.database.transaction(async (tx) => {
      const found = await tx.prisma.mailToken.findUnique({ where });
      if (found) await lockAccount(found.accountId, tx);
      const locked = found && (await tx.prisma.mailToken.findUnique({ where, include: { account: true } }));
      if (locked === null || locked.credentials !== credentialsOf(locked.account)) {
        throw new ApiError('BAD_USER_INPUT', 'This link is used, expired or incomplete. Ask for a new one.');
      }
      await tx.prisma.mailToken.deleteMany({ where: { accountId: locked.accountId, purpose } });
      await work(locked.account, tx);
    });
  }
}

function credentialsOf({ email, passwordHash }: Account): string {
  return hashSecret(JSON.stringify([email, passwordHash]));
}
