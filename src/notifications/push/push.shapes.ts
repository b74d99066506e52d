import { ECDH } from 'node:crypto';
import { z } from 'zod';
import { inputShape, shape } from '../../platform/api/shapes.js';
import { NoticeKind, NoticeKinds } from '../notices/notice.js';

const AUTH_BYTES = 16;
const UNCOMPRESSED_POINT_BYTES = 65;

export const PushSettings = shape('PushSettings', 'Web Push, for the sign-in that asks.', {
  serverKey: z.string().describe('The `applicationServerKey` to subscribe with, in base64url.'),
  endpoint: z.string().nullable().describe('Where pushes go; null if this sign-in has no subscription.'),
  kinds: z.array(NoticeKind).describe('The notices that are pushed.'),
});
export type PushSettings = z.infer<typeof PushSettings>;

export const SubscribeToPushInput = inputShape('SubscribeToPushInput', "A browser's `PushSubscription`.", {
  endpoint: z
    .url({ protocol: /^https?$/ })
    .max(2000)
    .describe('As the browser gives it.'),
  p256dh: z.string().max(100).refine(isPublicKey, 'Must be a P-256 public key').describe('Its key, in base64url.'),
  auth: z
    .string()
    .max(30)
    .refine((secret) => Buffer.from(secret, 'base64url').length === AUTH_BYTES, `Must be ${AUTH_BYTES} bytes`)
    .describe('Its secret, in base64url.'),
  kinds: NoticeKinds.nullish().describe('The notices to push: all, unless given.'),
});
export type SubscribeToPushInput = z.infer<typeof SubscribeToPushInput>;

function isPublicKey(key: string): boolean {
  const bytes = Buffer.from(key, 'base64url');
  try {
    ECDH.convertKey(bytes, 'prime256v1');
    return bytes.length === UNCOMPRESSED_POINT_BYTES;
  } catch {
    return false;
  }
}
