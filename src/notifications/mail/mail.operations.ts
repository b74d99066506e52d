import type { Caller } from '../../accounts/auth/caller.js';
import { Mutation, Operations, Query } from '../../accounts/operation.js';
import { Done } from '../../platform/api/shapes.js';
import { MailSettingsService } from './mail-settings.service.js';
import {
  ChangeMailAddressInput,
  MailKindsInput,
  MailService,
  MailSettings,
  MailTokenInput,
  RequestPasswordResetInput,
  ResetPasswordInput,
} from './mail.shapes.js';
import { Mailer } from './mailer.js';
import { PasswordResetService } from './password-reset.service.js';

@Operations('Mail')
export class MailOperations {
  constructor(
    private readonly settings: MailSettingsService,
    private readonly reset: PasswordResetService,
    private readonly mailer: Mailer,
  ) {}

  @Query({
    access: 'anyone',
    route: 'GET mail',
    output: MailService,
    description: 'Whether it is worth asking for an address at sign-up, or offering a reset.',
  })
  mailService(): MailService {
    return { available: this.mailer.enabled };
  }

  @Query({
    access: 'account',
    route: 'GET me/mail',
    output: MailSettings,
    description: "The caller's address, and which notices go to it.",
  })
  mailSettings(caller: Caller): Promise<MailSettings> {
    return this.settings.of(caller.id);
  }

  @Mutation({
    access: 'account',
    route: 'PUT me/mail/kinds',
    input: MailKindsInput,
    output: MailSettings,
    description: 'Chooses which notices are mailed.',
  })
  setMailKinds(input: MailKindsInput, caller: Caller): Promise<MailSettings> {
    return this.settings.choose(caller, input);
  }

  @Mutation({
    access: 'account',
    route: 'PUT me/mail/address',
    input: ChangeMailAddressInput,
    output: MailSettings,
    description: 'Changes or removes the address. A new one is mailed a link to verify it.',
  })
  changeMailAddress(input: ChangeMailAddressInput, caller: Caller, address: string): Promise<MailSettings> {
    return this.settings.changeAddress(caller, input, address);
  }

  @Mutation({
    access: 'account',
    route: 'POST me/mail/verification',
    output: Done,
    description: 'Mails another link to verify the address.',
  })
  resendVerification(caller: Caller): Promise<true> {
    return this.settings.resendVerification(caller);
  }

  @Mutation({
    access: 'anyone',
    route: 'POST mail/verify',
    input: MailTokenInput,
    output: Done,
    description: 'Verifies an address. The token works once, within a day.',
  })
  verifyMail(input: MailTokenInput): Promise<true> {
    return this.settings.verify(input.token);
  }

  @Mutation({
    access: 'anyone',
    route: 'POST mail/unsubscribe',
    input: MailTokenInput,
    output: Done,
    description: 'Stops all notices by mail, with the token from any of them.',
  })
  unsubscribe(input: MailTokenInput): Promise<true> {
    return this.settings.unsubscribe(input.token);
  }

  @Mutation({
    access: 'anyone',
    route: 'POST password-resets',
    input: RequestPasswordResetInput,
    output: Done,
    description:
      "Mails a reset link to the account's verified address. The answer is the same if there is no such account.",
  })
  requestPasswordReset(input: RequestPasswordResetInput, address: string): Promise<true> {
    return this.reset.request(input, address);
  }

  @Mutation({
    access: 'anyone',
    route: 'POST password-resets/complete',
    input: ResetPasswordInput,
    output: Done,
    description:
      "Sets a new password, and revokes all the account's tokens. The mailed token works once, within an hour.",
  })
  resetPassword(input: ResetPasswordInput): Promise<true> {
    return this.reset.complete(input);
  }
}
