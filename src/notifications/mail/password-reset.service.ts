import { Injectable } from '@nestjs/common';
import { AccountsService } from '../../accounts/accounts.service.js';
import { hashPassword } from '../../accounts/auth/passwords.js';
import { Throttle } from '../../accounts/auth/throttle.js';
import { HOUR } from '../../platform/time/durations.js';
import { AccountMail } from './account-mail.js';
import { MailTokenStore } from './mail-token-store.js';
import type { RequestPasswordResetInput, ResetPasswordInput } from './mail.shapes.js';
import { mailboxLimits } from './mailbox-limits.js';
import { Mailer } from './mailer.js';

const REQUESTS_PER_HOUR = 20;

@Injectable()
export class PasswordResetService {
  constructor(
    private readonly accounts: AccountsService,
    private readonly accountMail: AccountMail,
    private readonly mailer: Mailer,
    private readonly tokens: MailTokenStore,
    private readonly throttle: Throttle,
  ) {}

  /** Reads no account, so neither the answer nor its time tells whether there is one. */
  async request({ nameOrAddress }: RequestPasswordResetInput, from: string): Promise<true> {
    this.mailer.requireEnabled();
    const limit = { key: `request-reset ${from}`, max: REQUESTS_PER_HOUR, window: HOUR };
    await this.throttle.count([limit], 'Too many requests for a reset.');
    // Counted by what was typed, whether or not it leads to a mailbox, so that the refusal tells of no account.
    const asked = mailboxLimits('RESET_REQUEST', nameOrAddress);
    await this.throttle.count(asked, 'Several links have been asked for already. Look for the latest in your mail.');
    await this.accountMail.queue({ type: 'RESET_PASSWORD', nameOrAddress });
    return true;
  }

  async complete({ token, newPassword }: ResetPasswordInput): Promise<true> {
    this.mailer.requireEnabled();
    await this.tokens.redeem(token, 'RESET_PASSWORD', async ({ id }, tx) => {
      await this.accounts.replacePassword(id, await hashPassword(newPassword), tx);
    });
    return true;
  }
}
