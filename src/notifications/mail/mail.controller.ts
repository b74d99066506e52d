import { Get, Post, Put } from '@nestjs/common';
import { Access } from '../../accounts/access.js';
import { Who, type Caller } from '../../accounts/caller.js';
import { Address } from '../../platform/api/http/request.js';
import { Answers, AnswersNothing, JsonBody, RestController } from '../../platform/api/rest/decorators.js';
import { MailSettingsService } from './mail-settings.service.js';
import {
  ChangeMailAddressInput,
  MailKindsInput,
  MailSettings,
  MailTokenInput,
  RequestPasswordResetInput,
  ResetPasswordInput,
} from './mail.shapes.js';
import { PasswordReset } from './password-reset.js';

@RestController('Mail')
export class MailController {
  constructor(
    private readonly settings: MailSettingsService,
    private readonly reset: PasswordReset,
  ) {}

  @Access('account')
  @Get('me/mail')
  @Answers(MailSettings, "Read the caller's mail settings")
  mailSettings(@Who() caller: Caller): Promise<MailSettings> {
    return this.settings.of(caller.id);
  }

  @Access('account')
  @Put('me/mail/kinds')
  @Answers(MailSettings, 'Choose which notices are mailed')
  setMailKinds(@Who() caller: Caller, @JsonBody(MailKindsInput) input: MailKindsInput): Promise<MailSettings> {
    return this.settings.choose(caller, input.kinds);
  }

  @Access('account')
  @Put('me/mail/address')
  @Answers(MailSettings, 'Change or remove the address')
  changeMailAddress(
    @Who() caller: Caller,
    @JsonBody(ChangeMailAddressInput) input: ChangeMailAddressInput,
    @Address() from: string,
  ): Promise<MailSettings> {
    return this.settings.changeAddress(caller, input, from);
  }

  @Access('account')
  @Post('me/mail/verification')
  @AnswersNothing('Mail another link to verify the address')
  async resendVerification(@Who() caller: Caller): Promise<void> {
    await this.settings.resendVerification(caller);
  }

  @Access('anyone')
  @Post('mail/verify')
  @AnswersNothing('Verify an address with its mailed token')
  async verifyMail(@JsonBody(MailTokenInput) input: MailTokenInput): Promise<void> {
    await this.settings.verify(input.token);
  }

  @Access('anyone')
  @Post('mail/unsubscribe')
  @AnswersNothing('Stop all notices by mail, with the token from one')
  async unsubscribe(@JsonBody(MailTokenInput) input: MailTokenInput): Promise<void> {
    await this.settings.unsubscribe(input.token);
  }

  @Access('anyone')
  @Post('password-resets')
  @AnswersNothing("Mail a reset link to the account's verified address, if it has one")
  async requestPasswordReset(
    @JsonBody(RequestPasswordResetInput) input: RequestPasswordResetInput,
    @Address() from: string,
  ): Promise<void> {
    await this.reset.request(input, from);
  }

  @Access('anyone')
  @Post('password-resets/complete')
  @AnswersNothing("Set a new password with a mailed token, and revoke all the account's tokens")
  async resetPassword(@JsonBody(ResetPasswordInput) input: ResetPasswordInput): Promise<void> {
    await this.reset.complete(input);
  }
}
