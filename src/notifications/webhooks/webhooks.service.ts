import { Injectable } from '@nestjs/common';
import { randomBytes, randomUUID } from 'node:crypto';
import { lockAccount } from '../../accounts/account-lock.js';
import type { Host } from '../../accounts/account.shapes.js';
import { Throttle } from '../../accounts/auth/throttle.js';
import { mapPage, newestFirst, type Page, type PageArgs } from '../../platform/api/paging.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import type { Delivery as DeliveryRow, Webhook as WebhookRow } from '../../platform/database/prisma.js';
import { ApiError, notFound, rateLimited } from '../../platform/errors.js';
import { Settings } from '../../platform/settings.js';
import { MINUTE } from '../../platform/time/durations.js';
import { Time } from '../../platform/time/time.js';
import { CLUB_KINDS, HOST_KINDS } from '../notices/notice.js';
import { testBody } from './bodies.js';
import { OutsideCalls } from '../outside-calls.js';
import { DeliveryQueue } from './delivery-queue.js';
import { WebhookSender } from './webhook-sender.js';
import {
  Delivery,
  MAX_WEBHOOKS,
  Webhook,
  type ChangeWebhookInput,
  type CreateWebhookInput,
  type NewWebhook,
} from './webhook.shapes.js';

const TEST_CALLS_PER_MINUTE = 10;

@Injectable()
export class WebhooksService {
  constructor(
    private readonly database: Database,
    private readonly deliveries: DeliveryQueue,
    private readonly sender: WebhookSender,
    private readonly calls: OutsideCalls,
    private readonly throttle: Throttle,
    private readonly settings: Settings,
    private readonly time: Time,
  ) {}

  async list(owner: Host): Promise<Webhook[]> {
    const rows = await this.database.prisma.webhook.findMany({
      where: { accountId: owner.id },
      orderBy: { id: 'asc' },
    });
    return rows.map((row) => this.webhookOf(row));
  }

  /** Given a `clubId`, it is for that club's results. */
  async create(owner: Host, { url, format, kinds }: CreateWebhookInput, clubId?: string): Promise<NewWebhook> {
    this.calls.validateUrl(url);
    const secret = `whsec_${randomBytes(32).toString('base64')}`;
    const row = await this.database.transaction(async (tx) => {
      await lockAccount(owner.id, tx);
      if ((await tx.prisma.webhook.count({ where: { accountId: owner.id } })) >= MAX_WEBHOOKS) {
        throw new ApiError('LIMIT_REACHED', `A Host may have ${MAX_WEBHOOKS} webhooks. Delete one first.`);
      }
      const choices = { url, format: format ?? 'STANDARD', clubId, kinds: clubId ? CLUB_KINDS : (kinds ?? HOST_KINDS) };
      return tx.prisma.webhook.create({
        data: { ...choices, accountId: owner.id, secret, createdAt: this.time.now() },
      });
    });
    return { ...this.webhookOf(row), secret };
  }

  change(owner: Host, id: string, { url, format, kinds, active }: ChangeWebhookInput): Promise<Webhook> {
    if (url) this.calls.validateUrl(url);
    return this.database.transaction(async (tx) => {
      const before = await this.owned(owner, id, tx);
      if (active === false) await this.deliveries.switchOff(before, tx);
      const moved = Boolean(url && url !== before.url);
      if (moved) await this.deliveries.resume(before, tx);
      const freshStart = Boolean(active && before.switchedOffAt) || moved;
      await tx.prisma.webhook.updateMany({
        where: { id },
        data: {
          url: url ?? undefined,
          format: format ?? undefined,
          kinds: before.clubId ? undefined : (kinds ?? undefined),
          switchedOffAt: active ? null : undefined,
          whyOff: typeof active === 'boolean' ? null : undefined,
          failingSince: freshStart ? null : undefined,
        },
      });
      return this.webhookOf(await this.owned(owner, id, tx));
    });
  }

  async delete(owner: Host, id: string): Promise<true> {
    const { count } = await this.database.prisma.webhook.deleteMany({ where: { id, accountId: owner.id } });
    if (count === 0) throw notFound('webhook');
    return true;
  }

  /** One call, at once and without retries, which leaves the webhook as it was but for a pause. */
  async test(owner: Host, webhookId: string): Promise<Delivery> {
    const webhook = await this.owned(owner, webhookId);
    const pause = this.deliveries.timeUntil(webhook.pausedUntil);
    if (pause > 0) throw rateLimited('Its receiver has asked not to be called for a while.', pause);
    const limit = { key: `test-webhook ${owner.id}`, max: TEST_CALLS_PER_MINUTE, window: MINUTE };
    await this.throttle.count([limit], 'Too many test calls.');

    const { delivery } = this.database.prisma;
    const createdAt = this.time.now();
    // Logged as failed until it is answered, since nothing would take it up again after a crash.
    const { id } = await delivery.create({ data: { webhookId, noticeId: randomUUID(), status: 'FAILED', createdAt } });
    const host = { id: owner.id, username: owner.username };
    const body = testBody(webhook.format, host, createdAt, this.settings.publicUrl);
    const { pausedUntil, ...outcome } = await this.sender.send(webhook, id, body);
    if (pausedUntil) await this.database.prisma.webhook.updateMany({ where: { id: webhookId }, data: { pausedUntil } });
    const [logged] = await delivery.updateManyAndReturn({
      where: { id },
      data: {
        ...outcome,
        status: outcome.failure ? 'FAILED' : 'DELIVERED',
        attempts: 1,
        lastAttemptAt: this.time.now(),
      },
    });
    if (logged === undefined) throw notFound('webhook');
    return deliveryOf(logged);
  }

  async log(owner: Host, webhookId: string, args: PageArgs): Promise<Page<Delivery>> {
    await this.owned(owner, webhookId);
    const rows = await newestFirst(args, (page) =>
      this.database.prisma.delivery.findMany({ ...page, where: { ...page.where, webhookId }, omit: { body: true } }),
    );
    return mapPage(rows, deliveryOf);
  }

  private async owned(owner: Host, id: string, db: Queryable = this.database): Promise<WebhookRow> {
    const row = await db.prisma.webhook.findUnique({ where: { id, accountId: owner.id } });
    if (row === null) throw notFound('webhook');
    return row;
  }

  private webhookOf(row: WebhookRow): Webhook {
    const pausedUntil = this.deliveries.timeUntil(row.pausedUntil) > 0 ? row.pausedUntil : null;
    return Webhook.parse({ ...row, active: row.switchedOffAt === null, pausedUntil });
  }
}

function deliveryOf(row: Omit<DeliveryRow, 'body'>): Delivery {
  return Delivery.parse(row);
}
