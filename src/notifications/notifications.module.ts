import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { MatchesModule } from '../matches/matches.module.js';
import { Channels } from './channels.js';
import { FeedModule } from './feed/feed.module.js';
import { AccountMail } from './mail/account-mail.js';
import { MailSettingsService } from './mail/mail-settings.service.js';
import { MailTokens } from './mail/mail-tokens.js';
import { MailOperations } from './mail/mail.operations.js';
import { Mailer } from './mail/mailer.js';
import { NoticeMail } from './mail/notice-mail.js';
import { OneClick } from './mail/one-click.js';
import { PasswordReset } from './mail/password-reset.js';
import { Notices } from './notices.js';
import { Pruning } from './pruning.js';
import { Deliveries } from './webhooks/deliveries.js';
import { Receivers } from './webhooks/receivers.js';
import { WebhooksOperations } from './webhooks/webhooks.operations.js';
import { WebhooksService } from './webhooks/webhooks.service.js';

const operations = [MailOperations, WebhooksOperations];
const webhooks = [Deliveries, Receivers, WebhooksService];
const mail = [AccountMail, Mailer, MailSettingsService, MailTokens, NoticeMail, OneClick, PasswordReset];

@Module({
  imports: [AccountsModule, FeedModule, MatchesModule],
  controllers: operations,
  providers: [...operations, ...webhooks, ...mail, Channels, Notices, Pruning],
  exports: [FeedModule, Notices],
})
export class NotificationsModule {}
