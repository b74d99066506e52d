import { Resolver } from '@nestjs/graphql';
import { Access } from '../../accounts/access.js';
import { Who, type Caller } from '../../accounts/caller.js';
import { Done, GraphMutation, GraphQuery, Input } from '../../platform/api/graphql/decorators.js';
import { Address } from '../../platform/api/http/request.js';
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

@Resolver()
export class MailResolver {
  constructor(
    private readonly settings: MailSettingsService,
    private readonly reset: PasswordReset,
  ) {}

  @Access('account')
  @GraphQuery(MailSettings, "The caller's address, and which notices go to it.")
  mailSettings(@Who() caller: Caller): Promise<MailSettings> {
    return this.settings.of(caller.id);
  }

  @Access('account')
  @GraphMutation(MailSettings, 'Chooses which notices are mailed.')
  setMailKinds(@Who() caller: Caller, @Input(MailKindsInput) input: MailKindsInput): Promise<MailSettings> {
    return this.settings.choose(caller, input.kinds);
  }

  @Access('account')
  @GraphMutation(MailSettings, 'Changes or removes the address. A new one is mailed a link to verify it.')
  changeMailAddress(
    @Who() caller: Caller,
    @Input(ChangeMailAddressInput) input: ChangeMailAddressInput,
    @Address() from: string,
  ): Promise<MailSettings> {
    return this.settings.changeAddress(caller, input, from);
  }

  @Access('account')
  @GraphMutation(Done, 'Mails another link to verify the address.')
  resendVerification(@Who() caller: Caller): Promise<true> {
    return this.settings.resendVerification(caller);
  }

  @Access('anyone')
  @GraphMutation(Done, 'Verifies an address. The token works once, within a day.')
  verifyMail(@Input(MailTokenInput) input: MailTokenInput): Promise<true> {
    return this.settings.verify(input.token);
  }

  @Access('anyone')
  @GraphMutation(Done, 'Stops all notices by mail, with the token from any of them.')
  unsubscribe(@Input(MailTokenInput) input: MailTokenInput): Promise<true> {
    return this.settings.unsubscribe(input.token);
  }

  @Access('anyone')
  @GraphMutation(
    Done,
    "Mails a reset link to the account's verified address. The answer is the same if there is no such account.",
  )
  requestPasswordReset(
    @Input(RequestPasswordResetInput) input: RequestPasswordResetInput,
    @Address() from: string,
  ): Promise<true> {
    return this.reset.request(input, from);
  }

  @Access('anyone')
  @GraphMutation(
    Done,
    "Sets a new password, and revokes all the account's tokens. The mailed token works once, within an hour.",
  )
  resetPassword(@Input(ResetPasswordInput) input: ResetPasswordInput): Promise<true> {
    return this.reset.complete(input);
  }
}
