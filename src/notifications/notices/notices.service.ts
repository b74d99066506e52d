import { Injectable, type OnApplicationBootstrap, type OnModuleInit } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import type { Host } from '../../accounts/account.shapes.js';
import { HOST_FIELDS } from '../../accounts/hosts.service.js';
import { MatchesService } from '../../matches/matches.service.js';
import { OutboxSweeper } from '../../matches/outbox/outbox-sweeper.js';
import { Jobs } from '../../platform/background/jobs.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import { isTransient } from '../../platform/errors.js';
import { Log } from '../../platform/log.js';
import { Time } from '../../platform/time/time.js';
import { Mailer } from '../mail/mailer.js';
import { NoticeMail } from '../mail/notice-mail.js';
import { NoticePush } from '../push/notice-push.js';
import { DeliveryQueue } from '../webhooks/delivery-queue.js';
import { noticesOf } from './match-notices.js';
import type { NoticeContent, Notice, NoticeKind, RecapEvent } from './notice.js';

const QUEUE = 'notices';
const MAX_RECAP_EVENTS = 100;

const KINDS_WANTED = {
  name: 'notice-kinds-wanted',
  text: `
    SELECT account_id AS "hostId", kinds FROM webhooks WHERE account_id = ANY($1) AND switched_off_at IS NULL
    UNION ALL
    SELECT t.account_id, s.kinds FROM push_subscriptions s JOIN tokens t ON t.id = s.token_id WHERE t.account_id = ANY($1)
    UNION ALL
    SELECT c.account_id, c.kinds FROM mail_choices c JOIN accounts a ON a.id = c.account_id
    WHERE $2 AND c.account_id = ANY($1) AND a.email_verified_at IS NOT NULL`,
};

export interface NewChallenge {
  readonly id: string;
  readonly challenger: Host;
  readonly opponentId: string;
  readonly terms: object;
  readonly expiresAt: Date;
}

/** Queues notices in the transaction of the event. A job then fans each out to the channels that want it. */
@Injectable()
export class NoticesService implements OnModuleInit, OnApplicationBootstrap {
  constructor(
    private readonly database: Database,
    private readonly jobs: Jobs,
    private readonly sweep: OutboxSweeper,
    private readonly matches: MatchesService,
    private readonly deliveries: DeliveryQueue,
    private readonly mailer: Mailer,
    private readonly noticeMail: NoticeMail,
    private readonly noticePush: NoticePush,
    private readonly time: Time,
    private readonly log: Log,
  ) {}

  async onModuleInit(): Promise<void> {
    await this.jobs.declare(QUEUE, { retryLimit: 12, retryDelay: 5, retryBackoff: true });
    this.sweep.register((events, tx) => this.queue(events.flatMap(noticesOf), tx));
  }

  onApplicationBootstrap(): void {
    this.jobs.work<{ notices: Notice[] }>(QUEUE, async ({ data }) => {
      for (const notice of data.notices) await this.dispatch(await this.withRecap(notice));
    });
  }

  async challengeReceived(
    { id, challenger, opponentId, terms, expiresAt }: NewChallenge,
    tx: Queryable,
  ): Promise<void> {
    const host = await tx.prisma.account.findUniqueOrThrow({ where: { id: opponentId }, select: HOST_FIELDS });
    const opponent = { id: challenger.id, username: challenger.username };
    const challenge = { id, terms, expiresAt: expiresAt.toISOString() };
    await this.queue([{ kind: 'CHALLENGE_RECEIVED', host, opponent, challenge }], tx);
  }

  async challengeDeclined(
    { id, challenger, terms, expiresAt }: Omit<NewChallenge, 'opponentId'>,
    by: Host,
    tx: Queryable,
  ): Promise<void> {
    const opponent = { id: by.id, username: by.username };
    const challenge = { id, terms, expiresAt: expiresAt.toISOString() };
    await this.queue([{ kind: 'CHALLENGE_DECLINED', host: challenger, opponent, challenge }], tx);
  }

  /** One statement finds the subscribers and, only if there are any, one more queues a job for the whole batch. */
  async queue(contents: NoticeContent[], tx: Queryable): Promise<void> {
    if (contents.length === 0) return;
    const hostIds = [...new Set(contents.map(({ host }) => host.id))];
    const channels = await tx.query<{ hostId: string; kinds: NoticeKind[] }>(KINDS_WANTED, [
      hostIds,
      this.mailer.enabled,
    ]);
    const wanted = new Set(channels.flatMap(({ hostId, kinds }) => kinds.map((kind) => `${hostId} ${kind}`)));

    const at = this.time.now().toISOString();
    const notices = contents
      .filter(({ host, kind }) => wanted.has(`${host.id} ${kind}`))
      .map((item): Notice => ({ ...item, id: randomUUID(), at }));
    if (notices.length > 0) await this.jobs.send(QUEUE, { notices }, {}, tx);
  }

  /** A match that cannot be replayed still has a clock, so its Hosts must still hear of it. */
  private async withRecap(notice: Notice): Promise<Notice> {
    if (notice.kind !== 'YOUR_MOVE' && notice.kind !== 'MATCH_OVER') return notice;
    const { id: matchId, you, version } = notice.match;
    try {
      const { events, publicEvents } = await this.matches.recap(matchId, you, version, MAX_RECAP_EVENTS);
      return { ...notice, events: events.map(toRecapEvent), publicEvents: publicEvents.map(toRecapEvent) };
    } catch (err) {
      if (isTransient(err)) throw err;
      this.log.warn({ err, matchId }, 'A notice goes without its recap');
      return notice;
    }
  }

  /** Idempotent: each channel deduplicates by the notice's id. */
  private async dispatch(notice: Notice): Promise<void> {
    await this.database.transaction(async (tx) => {
      await this.deliveries.queue(notice, tx);
      await this.noticeMail.queue(notice, tx);
      await this.noticePush.queue(notice, tx);
    });
  }
}

function toRecapEvent({ index, version, type, text }: RecapEvent): RecapEvent {
  return { index, version, type, text };
}
