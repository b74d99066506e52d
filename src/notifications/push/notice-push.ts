import { Injectable, type OnApplicationBootstrap, type OnModuleInit } from '@nestjs/common';
import { createHash } from 'node:crypto';
import { MatchListsService } from '../../matches/match-lists.service.js';
import { Jobs } from '../../platform/background/jobs.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import { Log } from '../../platform/log.js';
import { Settings } from '../../platform/settings.js';
import { DAY, SECOND } from '../../platform/time/durations.js';
import type { Notice } from '../notices/notice.js';
import { wordingOf } from '../notices/wording.js';
import { OutsideCalls } from '../outside-calls.js';
import { PushKeys } from './push-keys.js';

const QUEUE = 'notice-push';
const CONCURRENCY = 16;
const RETRIES = { retryLimit: 8, retryDelay: 20, retryBackoff: true };
const KEPT_FOR = 7 * DAY;
const GONE = [404, 410];
const TOO_MANY_REQUESTS = 429;

/** It has no recap, so it names no card: a push shows on a locked screen. */
interface Push {
  readonly tokenId: string;
  readonly hostId: string;
  readonly title: string;
  readonly body: string;
  readonly url: string;
}

/** Sends notices to the browsers that have subscribed. */
@Injectable()
export class NoticePush implements OnModuleInit, OnApplicationBootstrap {
  constructor(
    private readonly database: Database,
    private readonly jobs: Jobs,
    private readonly keys: PushKeys,
    private readonly calls: OutsideCalls,
    private readonly lists: MatchListsService,
    private readonly settings: Settings,
    private readonly log: Log,
  ) {}

  onModuleInit(): Promise<void> {
    return this.jobs.declare(QUEUE, RETRIES);
  }

  onApplicationBootstrap(): void {
    this.jobs.work<Push>(QUEUE, ({ data }) => this.send(data), { concurrency: CONCURRENCY });
  }

  async queue(notice: Notice, tx: Queryable): Promise<void> {
    const hostId = notice.host.id;
    const devices = await tx.prisma.pushSubscription.findMany({
      where: { token: { accountId: hostId }, kinds: { has: notice.kind } },
      select: { tokenId: true },
    });
    const { headline, due, link } = wordingOf(notice, this.settings.publicUrl);
    for (const { tokenId } of devices) {
      const push: Push = { tokenId, hostId, title: headline, body: due ?? '', url: link };
      await this.jobs.send(QUEUE, push, { id: digestOf(notice.id + tokenId) }, tx);
    }
  }

  /** Throws, so that the job is retried, unless the push was accepted or refused for good. */
  private async send({ tokenId, hostId, ...message }: Push): Promise<void> {
    const { pushSubscription } = this.database.prisma;
    const subscription = await pushSubscription.findUnique({ where: { tokenId } });
    if (subscription === null) return;

    const { endpoint, p256dh, auth } = subscription;
    const { generateRequestDetails } = await import('web-push');
    const payload = JSON.stringify({ ...message, inboxCount: await this.lists.inboxCount({ id: hostId }) });
    const { headers, body } = generateRequestDetails({ endpoint, keys: { p256dh, auth } }, payload, {
      vapidDetails: { subject: this.contact(), ...(await this.keys.read()) },
      TTL: KEPT_FOR / SECOND,
      // A phone that was off gets only the latest push about each match.
      topic: digestOf(message.url),
    });

    const answer = await this.calls.post(new URL(endpoint), headers, body);
    if (answer === 'UNREACHABLE' || answer === 'TIMED_OUT') throw new Error(`The push service is ${answer}.`);
    const status = answer === 'ADDRESS_REFUSED' ? null : (answer.statusCode ?? 0);
    if (status === null || GONE.includes(status)) await pushSubscription.deleteMany({ where: { tokenId, endpoint } });
    else if (status === TOO_MANY_REQUESTS || status >= 500) throw new Error(`The push service answered ${status}.`);
    else if (status >= 300) this.log.warn({ status }, 'A push service refused a notice');
  }

  /** Push services take only an https or a mailto address. */
  private contact(): string {
    return `https://${new URL(this.settings.publicUrl).host}`;
  }
}

/** 32 hex digits, which serve as a job's id and as a topic. */
function digestOf(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 32);
}
