import { Injectable, type OnModuleInit } from '@nestjs/common';
import { AccountsService } from '../../accounts/accounts.service.js';
import type { Caller } from '../../accounts/auth/caller.js';
import { Throttle } from '../../accounts/auth/throttle.js';
import { newSecret } from '../../accounts/tokens/secrets.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import { ApiError } from '../../platform/errors.js';
import { HOUR } from '../../platform/time/durations.js';
import { Time } from '../../platform/time/time.js';
import { HOST_KINDS, type NoticeKind } from '../notices/notice.js';
import { AccountMail } from './account-mail.js';
import { MailTokenStore } from './mail-token-store.js';
import type { ChangeMailAddressInput, MailKindsInput, MailSettings } from './mail.shapes.js';
import { Mailer } from './mailer.js';

const VERIFICATIONS_PER_HOUR = 5;

/** A Host's address, its verification, and which notices go to it. */
@Injectable()
export class MailSettingsService implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly accounts: AccountsService,
    private readonly accountMail: AccountMail,
    private readonly mailer: Mailer,
    private readonly tokens: MailTokenStore,
    private readonly throttle: Throttle,
    private readonly time: Time,
  ) {}

  onModuleInit(): void {
    this.accounts.onSignUp(async ({ id, email }, tx) => {
      if (email) await this.accountMail.queue({ type: 'VERIFY_ADDRESS', accountId: id, address: email }, tx);
    });
  }

  async of(accountId: string, db: Queryable = this.database): Promise<MailSettings> {
    const { email, emailVerifiedAt, mailChoice } = await db.prisma.account.findUniqueOrThrow({
      where: { id: accountId },
      select: { email: true, emailVerifiedAt: true, mailChoice: { select: { kinds: true, digest: true } } },
    });
    const kinds = (mailChoice?.kinds ?? HOST_KINDS) as NoticeKind[];
    const digest = mailChoice?.digest ?? false;
    return { available: this.mailer.enabled, address: email, verified: emailVerifiedAt !== null, kinds, digest };
  }

  async choose({ id: accountId }: Caller, { kinds, digest }: MailKindsInput): Promise<MailSettings> {
    const choice = { kinds, digest: digest ?? undefined };
    await this.database.prisma.mailChoice.upsert({
      where: { accountId },
      create: { accountId, ...choice, unsubscribeToken: newSecret() },
      update: choice,
    });
    return this.of(accountId);
  }

  async changeAddress(
    caller: Caller,
    { address, password }: ChangeMailAddressInput,
    from: string,
  ): Promise<MailSettings> {
    const { id: accountId, username } = caller;
    if (address) await this.allowVerification(caller);
    return this.accounts.withConfirmedPassword(caller, password, from, async (tx) => {
      const before = await this.of(accountId, tx);
      if (before.verified && before.address === address) return before;

      await tx.prisma.account.update({ where: { id: accountId }, data: { email: address, emailVerifiedAt: null } });
      await tx.prisma.mailToken.deleteMany({ where: { accountId } });
      await tx.prisma.mailChoice.updateMany({ where: { accountId }, data: { unsubscribeToken: newSecret() } });
      if (address) await this.accountMail.queueVerification(accountId, address, tx);
      if (before.verified && before.address) {
        await this.accountMail.queue({ type: 'ADDRESS_CHANGED', username, address: before.address }, tx);
      }
      return { ...before, address, verified: false };
    });
  }

  async resendVerification(caller: Caller): Promise<true> {
    await this.allowVerification(caller);
    const { address, verified } = await this.of(caller.id);
    if (address === null) throw new ApiError('CONFLICT', 'The account has no address. Give it one first.');
    if (verified) throw new ApiError('CONFLICT', 'The address is verified already.');
    await this.accountMail.queueVerification(caller.id, address);
    return true;
  }

  async verify(token: string): Promise<true> {
    this.mailer.requireEnabled();
    await this.tokens.redeem(token, 'VERIFY_ADDRESS', async ({ id: accountId }, { prisma }) => {
      await prisma.account.update({ where: { id: accountId }, data: { emailVerifiedAt: this.time.now() } });
      await prisma.mailChoice.createMany({
        data: { accountId, kinds: HOST_KINDS, unsubscribeToken: newSecret() },
        skipDuplicates: true,
      });
    });
    return true;
  }

  async unsubscribe(token: string): Promise<true> {
    const { count } = await this.database.prisma.mailChoice.updateMany({
      where: { unsubscribeToken: token },
      data: { kinds: [] },
    });
    if (count === 0) {
      throw new ApiError(
        'BAD_USER_INPUT',
        'This link is incomplete, or for an address no longer in use. Sign in to choose your notices.',
      );
    }
    return true;
  }

  private async allowVerification(caller: Caller): Promise<void> {
    this.mailer.requireEnabled();
    const limit = { key: `verify-address ${caller.id}`, max: VERIFICATIONS_PER_HOUR, window: HOUR };
    await this.throttle.count([limit], 'Too many addresses to verify.');
  }
}
