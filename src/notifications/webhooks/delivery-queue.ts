import { Injectable, type OnApplicationBootstrap, type OnModuleInit } from '@nestjs/common';
import { Jobs } from '../../platform/background/jobs.js';
import { batchLoader } from '../../platform/database/batching.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import type { Delivery, Webhook } from '../../platform/database/prisma.js';
import { FairQueue } from '../../platform/pacing/fair-queue.js';
import { Settings } from '../../platform/settings.js';
import { after, between, DAY, HOUR, MINUTE, SECOND } from '../../platform/time/durations.js';
import { Time } from '../../platform/time/time.js';
import { AccountMail } from '../mail/account-mail.js';
import type { Notice } from '../notices/notice.js';
import { noticeBody } from './bodies.js';
import { claimFreeWebhooks, type Call, type Claim } from './quick-claim.js';
import { isGone } from './receiver-rules.js';
import { WebhookSender, type CallOutcome } from './webhook-sender.js';

/** A webhook whose last call failed is called from a queue of its own, so silent ones cannot take the others' places. */
const QUEUES = {
  healthy: { name: 'webhook-calls', concurrency: 1000 },
  failing: { name: 'failing-webhook-calls', concurrency: 200 },
} as const;
type Health = keyof typeof QUEUES;

/** The back-off after each failed attempt. Together they exceed a day. */
const RETRY_DELAYS = [5 * SECOND, MINUTE, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 5 * HOUR, 8 * HOUR, 10 * HOUR];
const LASTING_FAILURE = DAY;

const LOCK_WEBHOOK = { name: 'hold-webhook', text: 'SELECT 1 FROM webhooks WHERE id = $1 FOR NO KEY UPDATE' };

type LockedDelivery = Delivery & { webhook: Webhook };

/**
 * Delivers notices to webhooks. A webhook has one call in flight, across all servers. Its other deliveries wait in the
 * database, holding no worker, and each call that ends queues the oldest of them; so a backlog delays only its owner.
 */
@Injectable()
export class DeliveryQueue implements OnModuleInit, OnApplicationBootstrap {
  /** Hundreds of calls may begin or time out together. Their transactions take turns, by `Health`. */
  private readonly transactions = new FairQueue({ atOnce: 2, perKey: 1 });
  private readonly claimIfFree = batchLoader((calls: readonly Call[]) =>
    claimFreeWebhooks(calls, this.time.now(), this.database),
  );

  constructor(
    private readonly database: Database,
    private readonly jobs: Jobs,
    private readonly sender: WebhookSender,
    private readonly accountMail: AccountMail,
    private readonly settings: Settings,
    private readonly time: Time,
  ) {}

  async onModuleInit(): Promise<void> {
    // These retries are for our own crashes and outages. A receiver's failure ends its job, and queues another.
    const options = { expireInSeconds: 30, retryLimit: 1000, retryDelay: 5 };
    for (const { name } of Object.values(QUEUES)) await this.jobs.declare(name, options);
  }

  onApplicationBootstrap(): void {
    for (const health of ['healthy', 'failing'] as const) {
      const { name, concurrency } = QUEUES[health];
      this.jobs.work<Call>(name, ({ data }) => this.attempt(data, health), { concurrency });
    }
  }

  async queue(notice: Notice, tx: Queryable): Promise<void> {
    const clubId = 'club' in notice ? notice.club.id : null;
    const webhooks = await tx.prisma.webhook.findMany({
      where: { accountId: notice.host.id, clubId, switchedOffAt: null, kinds: { has: notice.kind } },
    });
    if (webhooks.length === 0) return;
    const deliveries = await tx.prisma.delivery.createManyAndReturn({
      data: webhooks.map(({ id, format }) => ({
        webhookId: id,
        noticeId: notice.id,
        kind: notice.kind,
        body: noticeBody(format, notice, this.settings.publicUrl),
        status: 'PENDING',
        createdAt: this.time.now(),
      })),
      skipDuplicates: true,
    });
    const calls = deliveries.map(({ id, webhookId, attempts }) => {
      const isFailing = webhooks.some((webhook) => webhook.id === webhookId && webhook.failingSince);
      return { queue: QUEUES[isFailing ? 'failing' : 'healthy'].name, data: { id, webhookId, attempts } };
    });
    await this.jobs.sendAll(calls, tx);
  }

  /** Also gives up whatever was still to be delivered. */
  async switchOff({ id, switchedOffAt }: Webhook, { prisma }: Queryable): Promise<void> {
    await prisma.webhook.update({
      where: { id },
      data: { switchedOffAt: switchedOffAt ?? this.time.now(), callingId: null },
    });
    await prisma.delivery.updateMany({
      where: { webhookId: id, status: 'PENDING' },
      data: { status: 'FAILED', body: null, waiting: false, nextAttemptAt: null },
    });
  }

  /** Ends a pause early, as for a webhook that has been given another address. */
  async resume({ id, callingId, pausedUntil }: Webhook, tx: Queryable): Promise<void> {
    if (this.timeUntil(pausedUntil) === 0) return;
    await tx.prisma.webhook.update({ where: { id }, data: { pausedUntil: null } });
    const next = callingId && (await tx.prisma.delivery.findUnique({ where: { id: callingId } }));
    if (next) await this.schedule(next, 'healthy', 0, tx);
  }

  /** In milliseconds, and never below 0. */
  timeUntil(time: Date | null | undefined): number {
    return time ? Math.max(between(this.time.now(), time), 0) : 0;
  }

  private async attempt(call: Call, health: Health): Promise<void> {
    const delivery =
      (await this.claimIfFree(call)) ??
      (await this.withLock(call, health, (locked, tx) => this.claimWebhook(locked, health, tx)));
    if (!delivery?.body) return;
    const outcome = await this.sender.send(delivery.webhook, delivery.id, delivery.body);
    await this.withLock(call, healthAfter(outcome), (locked, tx) => this.record(locked, outcome, tx));
  }

  /** Runs `work` with the webhook locked, unless the job is a duplicate or the delivery is no longer pending. */
  private withLock<T>(
    { id, webhookId, attempts }: Call,
    health: Health,
    work: (locked: LockedDelivery, tx: Queryable) => Promise<T>,
  ): Promise<T | null> {
    const lockAndWork = async (tx: Queryable): Promise<T | null> => {
      await tx.query(LOCK_WEBHOOK, [webhookId]);
      const locked = await tx.prisma.delivery.findUnique({
        where: { id, attempts, status: 'PENDING' },
        include: { webhook: true },
      });
      return locked && work(locked, tx);
    };
    return this.transactions.run(health, () => this.database.transaction(lockAndWork));
  }

  private async claimWebhook(delivery: LockedDelivery, health: Health, tx: Queryable): Promise<Claim | null> {
    const { id, webhook } = delivery;
    if (webhook.switchedOffAt) {
      await this.switchOff(webhook, tx);
      return null;
    }
    if (webhook.callingId !== null && webhook.callingId !== id) {
      await tx.prisma.delivery.update({ where: { id }, data: { waiting: true } });
      return null;
    }
    await tx.prisma.webhook.update({ where: { id: webhook.id }, data: { callingId: id } });
    // It keeps its turn through a pause, so that the others wait without a job.
    const pause = this.timeUntil(webhook.pausedUntil);
    if (pause > 0) await this.schedule(delivery, health, pause, tx);
    return pause > 0 ? null : delivery;
  }

  private async record(
    { id, attempts, webhook }: LockedDelivery,
    { pausedUntil, ...outcome }: CallOutcome,
    tx: Queryable,
  ): Promise<void> {
    const now = this.time.now();
    const backOff = outcome.failure ? RETRY_DELAYS[attempts] : undefined;
    const delay = backOff && Math.max(backOff, this.timeUntil(pausedUntil));
    const progress =
      delay === undefined
        ? ({ status: outcome.failure ? 'FAILED' : 'DELIVERED', body: null, nextAttemptAt: null } as const)
        : { nextAttemptAt: after(now, delay) };
    const delivery = await tx.prisma.delivery.update({
      where: { id },
      data: { ...outcome, ...progress, attempts: attempts + 1, lastAttemptAt: now },
    });
    const failingSince = outcome.failure && (webhook.failingSince ?? now);
    const lasting = delay === undefined && failingSince !== null && between(failingSince, now) >= LASTING_FAILURE;

    if (lasting || isGone(webhook.format, outcome.responseStatus)) {
      const whyOff = lasting ? 'Its calls failed for more than a day.' : 'Its receiver says that it no longer exists.';
      await tx.prisma.webhook.update({ where: { id: webhook.id }, data: { failingSince, whyOff } });
      await this.switchOff(webhook, tx);
      const receiver = new URL(webhook.url).hostname;
      await this.accountMail.queue({ type: 'WEBHOOK_OFF', accountId: webhook.accountId, receiver, why: whyOff }, tx);
      return;
    }
    if (delay !== undefined) await this.schedule(delivery, 'failing', delay, tx);
    const callingId = await this.callNext(webhook.id, healthAfter(outcome), tx);
    await tx.prisma.webhook.update({ where: { id: webhook.id }, data: { failingSince, callingId, pausedUntil } });
  }

  /** Queues the delivery that has waited longest, and returns its id. */
  private async callNext(webhookId: string, health: Health, tx: Queryable): Promise<string | null> {
    const next = await tx.prisma.delivery.findFirst({ where: { webhookId, waiting: true }, orderBy: { id: 'asc' } });
    if (next === null) return null;
    await tx.prisma.delivery.update({ where: { id: next.id }, data: { waiting: false } });
    await this.schedule(next, health, 0, tx);
    return next.id;
  }

  private schedule({ id, webhookId, attempts }: Call, health: Health, delay: number, tx: Queryable): Promise<void> {
    const startAfter = Math.ceil(delay / SECOND);
    return this.jobs.send(QUEUES[health].name, { id, webhookId, attempts }, { startAfter }, tx);
  }
}

function healthAfter({ failure }: CallOutcome): Health {
  return failure ? 'failing' : 'healthy';
}
