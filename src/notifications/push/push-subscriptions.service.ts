import { Injectable } from '@nestjs/common';
import { lockAccount } from '../../accounts/account-lock.js';
import type { Caller } from '../../accounts/auth/caller.js';
import { Database } from '../../platform/database/database.js';
import { ApiError } from '../../platform/errors.js';
import { HOST_KINDS, type NoticeKind } from '../notices/notice.js';
import { OutsideCalls } from '../outside-calls.js';
import { PushKeys } from './push-keys.js';
import type { PushSettings, SubscribeToPushInput } from './push.shapes.js';

const MAX_DEVICES = 10;

/** A subscription belongs to a sign-in, so signing out or revoking it stops the pushes to that device. */
@Injectable()
export class PushSubscriptionsService {
  constructor(
    private readonly database: Database,
    private readonly keys: PushKeys,
    private readonly calls: OutsideCalls,
  ) {}

  async of({ tokenId }: Caller): Promise<PushSettings> {
    const own = await this.database.prisma.pushSubscription.findUnique({ where: { tokenId } });
    const { publicKey } = await this.keys.read();
    return { serverKey: publicKey, endpoint: own?.endpoint ?? null, kinds: (own?.kinds ?? []) as NoticeKind[] };
  }

  async subscribe(caller: Caller, { endpoint, p256dh, auth, kinds }: SubscribeToPushInput): Promise<PushSettings> {
    this.calls.validateUrl(endpoint, 'endpoint');
    const { id: accountId, tokenId } = caller;
    await this.database.transaction(async (tx) => {
      const { pushSubscription } = tx.prisma;
      await lockAccount(accountId, tx);
      // A browser keeps its endpoint when somebody else signs in on it.
      await pushSubscription.deleteMany({ where: { OR: [{ tokenId }, { endpoint }] } });
      if ((await pushSubscription.count({ where: { token: { accountId } } })) >= MAX_DEVICES) {
        throw new ApiError('CONFLICT', `At most ${MAX_DEVICES} devices can be notified. Sign one of the others out.`);
      }
      const keys = { p256dh: toBase64Url(p256dh), auth: toBase64Url(auth) };
      await pushSubscription.create({ data: { tokenId, endpoint, ...keys, kinds: kinds ?? HOST_KINDS } });
    });
    return this.of(caller);
  }

  async unsubscribe(caller: Caller): Promise<PushSettings> {
    await this.database.prisma.pushSubscription.deleteMany({ where: { tokenId: caller.tokenId } });
    return this.of(caller);
  }
}

function toBase64Url(anyBase64: string): string {
  return Buffer.from(anyBase64, 'base64url').toString('base64url');
}
