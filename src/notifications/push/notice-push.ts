import { Injectable, type OnApplicationBootstrap, type OnModuleInit } from '@nestjs/common';
import { createHash } from 'node:crypto';
import { Throttle } from '../../accounts/auth/throttle.js';
import { MatchListsService } from '../../matches/match-lists.service.js';
import { MatchesService } from '../../matches/matches.service.js';
import { Jobs, type Job } from '../../platform/background/jobs.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import { Log } from '../../platform/log.js';
import { Settings } from '../../platform/settings.js';
import { DAY, SECOND } from '../../platform/time/durations.js';
import { limitsOn } from '../notices/flood-limits.js';
import { withoutMessageText, type Notice } from '../notices/notice.js';
import { wordingOf } from '../notices/wording.js';
import { OutsideCalls } from '../outside-calls.js';
import { PushKeys } from './push-keys.js';

const QUEUE = 'notice-push';
const CONCURRENCY = 16;
const RETRIES = { retryLimit: 8, retryDelay: 20, retryBackoff: true };
const KEPT_FOR = 7 * DAY;
const GONE = [404, 410];
const TOO_MANY_REQUESTS = 429;

interface Push {
  readonly tokenId: string;
  /** Without its recap, so it names no card and quotes no message: a push shows on a locked screen. */
  readonly notice: Notice;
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
    private readonly matches: MatchesService,
    private readonly throttle: Throttle,
    private readonly settings: Settings,
    private readonly log: Log,
  ) {}

  onModuleInit(): Promise<void> {
    return this.jobs.declare(QUEUE, RETRIES);
  }

  onApplicationBootstrap(): void {
    this.jobs.work<Push>(QUEUE, (job) => this.send(job), { concurrency: CONCURRENCY });
  }

  async queue(notice: Notice, tx: Queryable): Promise<void> {
    const devices = await tx.prisma.pushSubscription.findMany({
      where: { token: { accountId: notice.host.id }, kinds: { has: notice.kind } },
      select: { tokenId: true },
    });
    for (const { tokenId } of devices) {
      const push: Push = { tokenId, notice: { ...withoutMessageText(notice), events: [], publicEvents: [] } };
      await this.jobs.send(QUEUE, push, { id: digestOf(notice.id + tokenId) }, tx);
    }
  }

  /** Throws, so that the job is retried, unless the push was accepted or refused for good. */
  private async send({ data: push, retryCount }: Job<Push>): Promise<void> {
    const { tokenId, notice } = push;
    const { pushSubscription } = this.database.prisma;
    const subscription = await pushSubscription.findUnique({ where: { tokenId } });
    if (subscription === null) return;
    if (retryCount === 0 ? await this.isFlood(push) : await this.isOutdated(notice)) return;

    const { endpoint, p256dh, auth } = subscription;
    const { generateRequestDetails } = await import('web-push');
    const { headline: title, due, link: url } = wordingOf(notice, this.settings.publicUrl);
    const payload = JSON.stringify({
      title,
      body: due ?? '',
      url,
      inboxCount: await this.lists.inboxCount(notice.host),
    });
    const { headers, body } = generateRequestDetails({ endpoint, keys: { p256dh, auth } }, payload, {
      vapidDetails: { subject: this.contact(), ...(await this.keys.read()) },
      TTL: KEPT_FOR / SECOND,
      // A phone that was off gets only the latest push about each match.
      topic: digestOf(url),
    });

    const answer = await this.calls.post(new URL(endpoint), headers, body);
    if (answer === 'UNREACHABLE' || answer === 'TIMED_OUT') throw new Error(`The push service is ${answer}.`);
    const status = answer === 'ADDRESS_REFUSED' ? null : (answer.statusCode ?? 0);
    if (status === null || GONE.includes(status)) await pushSubscription.deleteMany({ where: { tokenId, endpoint } });
    else if (status === TOO_MANY_REQUESTS || status >= 500) throw new Error(`The push service answered ${status}.`);
    else if (status >= 300) this.log.warn({ status }, 'A push service refused a notice');
  }

  private async isFlood({ tokenId, notice }: Push): Promise<boolean> {
    return !(await this.throttle.allows(limitsOn(notice, `push ${tokenId}`)));
  }

  /** A late retry would replace a newer push about the same match. */
  private async isOutdated(notice: Notice): Promise<boolean> {
    if (!('match' in notice)) return false;
    return (await this.matches.find(notice.match.id, notice.host))?.version !== notice.match.version;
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
