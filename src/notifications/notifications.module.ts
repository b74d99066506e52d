import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { MatchesModule } from '../matches/matches.module.js';
import { FeedModule } from './feed/feed.module.js';
import { AccountMail } from './mail/account-mail.js';
import { DigestMail } from './mail/digest-mail.js';
import { MailSettingsService } from './mail/mail-settings.service.js';
import { MailTokenStore } from './mail/mail-token-store.js';
import { MailOperations } from './mail/mail.operations.js';
import { Mailer } from './mail/mailer.js';
import { NoticeMail } from './mail/notice-mail.js';
import { OneClickUnsubscribe } from './mail/one-click-unsubscribe.js';
import { PasswordResetService } from './mail/password-reset.service.js';
import { NoticesService } from './notices/notices.service.js';
import { NotificationsAccountData } from './notifications-account-data.js';
import { NotificationsCleanup } from './notifications-cleanup.js';
import { OutsideCalls } from './outside-calls.js';
import { NoticePush } from './push/notice-push.js';
import { PushKeys } from './push/push-keys.js';
import { PushSubscriptionsService } from './push/push-subscriptions.service.js';
import { PushOperations } from './push/push.operations.js';
import { DeliveryQueue } from './webhooks/delivery-queue.js';
import { WebhookSender } from './webhooks/webhook-sender.js';
import { WebhooksOperations } from './webhooks/webhooks.operations.js';
import { WebhooksService } from './webhooks/webhooks.service.js';

const operations = [MailOperations, PushOperations, WebhooksOperations];
const push = [NoticePush, PushKeys, PushSubscriptionsService];
const webhooks = [DeliveryQueue, WebhookSender, WebhooksService];
const mail = [
  AccountMail,
  DigestMail,
  Mailer,
  MailSettingsService,
  MailTokenStore,
  NoticeMail,
  OneClickUnsubscribe,
  PasswordResetService,
];

@Module({
  imports: [AccountsModule, FeedModule, MatchesModule],
  controllers: operations,
  providers: [
    ...operations,
    ...webhooks,
    ...mail,
    ...push,
    OutsideCalls,
    NotificationsAccountData,
    NoticesService,
    NotificationsCleanup,
  ],
  exports: [FeedModule, NoticesService, WebhooksService],
})
export class NotificationsModule {}
