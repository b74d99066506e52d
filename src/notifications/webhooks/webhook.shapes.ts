import { z } from 'zod';
import { connection } from '../../platform/api/paging.js';
import { Count, DateTime, enumShape, Id, inputShape, shape } from '../../platform/api/shapes.js';
import { NoticeKind, NoticeKinds } from '../notices/notice.js';

export const MAX_WEBHOOKS = 5;
export const DAYS_LOGGED = 14;
export const SECONDS_TO_ANSWER = 15;

export const WebhookFormat = enumShape('WebhookFormat', 'What a webhook is sent. Every format is signed.', {
  STANDARD: 'A Standard Webhooks event, for a program.',
  DISCORD: 'A message for a Discord webhook.',
  SLACK: 'A message for a Slack incoming webhook.',
});
export type WebhookFormat = z.infer<typeof WebhookFormat>;

const WebhookUrl = z
  .string()
  .trim()
  .max(2000)
  .check(z.url({ protocol: /^https?$/, normalize: true, error: 'Use an address that starts with https://' }))
  .describe('Where to POST: an `https` address with a public host name, unless the operator allows others.');

export const Webhook = shape('Webhook', "An address that is called with its owner's notices.", {
  id: Id,
  url: z.string().describe('Where it posts.'),
  format: WebhookFormat,
  kinds: z.array(NoticeKind).describe('The notices that it is sent.'),
  clubId: Id.nullable().describe("The club whose results it is sent, in place of its owner's notices."),
  active: z.boolean().describe('False once switched off, by its owner or after lasting failure.'),
  whyOff: z
    .string()
    .nullable()
    .describe('A sentence, if the server switched it off and its owner has not since set `active`.'),
  pausedUntil: DateTime.nullable().describe('Until when its receiver has asked not to be called. Notices wait.'),
  failingSince: DateTime.nullable().describe('The first failure since the last success; null if there is none.'),
  createdAt: DateTime.describe('When it was made.'),
});
export type Webhook = z.infer<typeof Webhook>;

export const NewWebhook = shape('NewWebhook', 'A webhook as it is made.', {
  ...Webhook.shape,
  secret: z.string().describe('The Standard Webhooks key that signs its calls. It is shown only this once.'),
});
export type NewWebhook = z.infer<typeof NewWebhook>;

export const CreateWebhookInput = inputShape('CreateWebhookInput', 'A new webhook.', {
  url: WebhookUrl,
  format: WebhookFormat.nullish().describe('`STANDARD` unless stated.'),
  kinds: NoticeKinds.nullish().describe('The notices to send it: all of them unless stated.'),
});
export type CreateWebhookInput = z.infer<typeof CreateWebhookInput>;

export const ChangeWebhookInput = inputShape('ChangeWebhookInput', 'A field left out stays as it is.', {
  url: WebhookUrl.nullish(),
  format: WebhookFormat.nullish().describe('For notices from now on.'),
  kinds: NoticeKinds.nullish().describe("The notices to send it. A club's webhook keeps its own."),
  active: z.boolean().nullish().describe('Switches it on or off. Switching off gives up its pending deliveries.'),
});
export type ChangeWebhookInput = z.infer<typeof ChangeWebhookInput>;

export const DeliveryFailure = enumShape('DeliveryFailure', 'Why a call failed.', {
  ADDRESS_REFUSED: 'The address is private, or plain HTTP, and this server does not call those.',
  UNREACHABLE: 'The name, the connection or the certificate failed.',
  TIMED_OUT: `No answer came in ${SECONDS_TO_ANSWER} seconds.`,
  REDIRECTED: 'The answer was a redirect, which is never followed.',
  REJECTED: 'The answer had a status of 400 or above.',
});
export type DeliveryFailure = z.infer<typeof DeliveryFailure>;

export const Delivery = shape('Delivery', "One notice sent to one webhook. A receiver's answer is never kept.", {
  id: Id.describe('Sent as `webhook-id`, the same in every attempt.'),
  kind: NoticeKind.nullable().describe('Null for a test call.'),
  status: enumShape('DeliveryStatus', 'How far a delivery has got.', {
    PENDING: 'It will be tried, or tried again.',
    DELIVERED: 'The receiver answered with a status from 200 to 299.',
    FAILED: 'It was given up.',
  }),
  attempts: Count.describe('How many calls were made.'),
  createdAt: DateTime.describe('When it was queued.'),
  lastAttemptAt: DateTime.nullable().describe('When the last call ended.'),
  nextAttemptAt: DateTime.nullable().describe('When the next retry is due.'),
  responseStatus: z.int().nullable().describe('The HTTP status of the last call, if it was answered.'),
  failure: DeliveryFailure.nullable().describe('Why the last call failed.'),
});
export type Delivery = z.infer<typeof Delivery>;

export const DeliveryConnection = connection('Delivery', Delivery);
