import { Injectable } from '@nestjs/common';
import { AccountsService } from '../../accounts/accounts.service.js';
import { hashPassword } from '../../accounts/passwords.js';
import { Throttle } from '../../accounts/throttle.js';
import { HOUR } from '../../platform/durations.js';
import { AccountMail } from './account-mail.js';
import { MailTokens } from './mail-tokens.js';
import type { RequestPasswordResetInput, ResetPasswordInput } from './mail.shapes.js';
import { Mailer } from './mailer.js';

const REQUESTS_PER_HOUR = 20;

@Injectable()
export class PasswordReset {
  constructor(
    private readonly accounts: AccountsService,
    private readonly accountMail: AccountMail,
    private readonly mailer: Mailer,
    private readonly tokens: MailTokens,
    private readonly throttle: Throttle,
  ) {}

  /** Reads no account, so neither the answer nor its time tells whether there is one. */
  async request({ nameOrAddress }: RequestPasswordResetInput, from: string): Promise<true> {
    this.mailer.requireOn();
    const limit = { key: `request-reset ${from}`, most: REQUESTS_PER_HOUR, window: HOUR };
    await this.throttle.count([limit], 'Too many requests for a reset.');
    await this.accountMail.queue({ type: 'RESET_PASSWORD', nameOrAddress });
    return true;
  }

  async complete({ token, newPassword }: ResetPasswordInput): Promise<true> {
    this.mailer.requireOn();
    await this.tokens.redeem(token, 'RESET_PASSWORD', async ({ id }, tx) => {
      await this.accounts.replacePassword(id, await hashPassword(newPassword), tx);
    });
    return true;
  }
}
