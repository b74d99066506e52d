import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { counted } from '../../engine/index.js';
import { MatchesService } from '../../matches/matches.service.js';
import { Jobs, type Job } from '../../platform/background/jobs.js';
import { PeriodicTask } from '../../platform/background/periodic-task.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import { asJson } from '../../platform/database/json.js';
import { Log } from '../../platform/log.js';
import { Settings } from '../../platform/settings.js';
import { after, DAY, MINUTE } from '../../platform/time/durations.js';
import { Time } from '../../platform/time/time.js';
import { withoutMessageText, type Notice } from '../notices/notice.js';
import { wordingOf } from '../notices/wording.js';
import { Mailer } from './mailer.js';
import { addressed, recipientOf } from './notice-recipient.js';

const QUEUE = 'digest-mail';
const LOOK_EVERY = 5 * MINUTE;
const MAX_LISTED = 100;

/** Takes all the entries of each Host whose oldest is from before $1, so that two servers cannot both mail them. */
const TAKE_DUE = {
  name: 'take-due-digests',
  text: `
    WITH taken AS (
      DELETE FROM digest_entries WHERE account_id IN (SELECT account_id FROM digest_entries WHERE at <= $1) RETURNING *
    )
    SELECT account_id AS "hostId", json_agg(notice ORDER BY at) AS notices FROM taken GROUP BY account_id`,
};

interface Digest {
  readonly hostId: string;
  readonly notices: Notice[];
}

/** A warning of low time comes at once, or a digest could cost a match. */
export function canWait({ kind }: Notice): boolean {
  return kind !== 'TIME_RUNNING_LOW';
}

/** Gathers a Host's notices for a day from the first, and mails those that still matter as one. */
@Injectable()
export class DigestMail implements OnModuleInit, OnApplicationBootstrap, OnModuleDestroy {
  private readonly task: PeriodicTask;

  constructor(
    private readonly database: Database,
    private readonly jobs: Jobs,
    private readonly mailer: Mailer,
    private readonly matches: MatchesService,
    private readonly settings: Settings,
    private readonly time: Time,
    log: Log,
  ) {
    this.task = new PeriodicTask('digests', LOOK_EVERY, () => this.run(), log);
  }

  onModuleInit(): Promise<void> {
    return this.mailer.startQueue<Digest>(QUEUE, (job) => this.send(job));
  }

  onApplicationBootstrap(): void {
    if (this.mailer.enabled) this.task.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.task.stop();
  }

  async keep(notice: Notice, tx: Queryable): Promise<void> {
    const brief = asJson({ ...withoutMessageText(notice), events: [], publicEvents: [] });
    const data = { id: notice.id, accountId: notice.host.id, at: new Date(notice.at), notice: brief };
    await tx.prisma.digestEntry.createMany({ data, skipDuplicates: true });
  }

  run(): Promise<void> {
    return this.database.transaction(async (tx) => {
      const due = await tx.query<Digest>(TAKE_DUE, [after(this.time.now(), -DAY)]);
      for (const digest of due) await this.jobs.send(QUEUE, digest, {}, tx);
    });
  }

  private async send({ id, data: { hostId, notices } }: Job<Digest>): Promise<void> {
    const recipient = await recipientOf(hostId, this.database);
    if (recipient === null) return;
    const { publicUrl } = this.settings;
    const wanted = notices.filter(({ kind }) => recipient.kinds.includes(kind));
    const latest = new Map(wanted.map((notice) => [`${notice.kind} ${wordingOf(notice, publicUrl).link}`, notice]));
    const current = (await Promise.all([...latest.values()].map((notice) => this.asItIsNow(notice)))).flat();
    if (current.length === 0) return;

    const movesFirst = current.toSorted((a, b) => Number(b.kind === 'YOUR_MOVE') - Number(a.kind === 'YOUR_MOVE'));
    const paragraphs = movesFirst.slice(0, MAX_LISTED).map((notice) => {
      const { headline, due, link } = wordingOf(notice, publicUrl);
      return [`${headline}.`, due, link].filter(Boolean).join('\n');
    });
    const subject = `Your matches today: ${counted(paragraphs.length, 'notice')}`;
    await this.mailer.send(addressed(recipient, { id, subject, paragraphs }, publicUrl));
  }

  /** Leaves out a move that has been made, an offer or a challenge that has been answered, and what has been read. */
  private async asItIsNow(notice: Notice): Promise<Notice[]> {
    if ('room' in notice) {
      const marks = { some: { accountId: notice.host.id, unread: true } };
      const where = { id: notice.message.id, text: { not: null }, room: { marks } };
      return (await this.database.prisma.message.count({ where })) > 0 ? [notice] : [];
    }
    if ('tournament' in notice) return [notice];
    if ('challenge' in notice) {
      const where = { id: notice.challenge.id, status: 'OPEN', expiresAt: { gt: this.time.now() } } as const;
      const matters =
        notice.kind === 'CHALLENGE_DECLINED' || (await this.database.prisma.challenge.count({ where })) > 0;
      return matters ? [notice] : [];
    }
    const match = await this.matches.find(notice.match.id, notice.host);
    if (match === null) return [];
    const isAsked = match.awaiting === match.you;
    if (notice.kind === 'YOUR_MOVE' && !isAsked) return [];
    if (notice.kind === 'DRAW_OFFERED' && (match.drawOffer ?? match.you) === match.you) return [];
    const deadline = isAsked ? (match.deadline?.toISOString() ?? null) : null;
    return [{ ...notice, match: { ...notice.match, deadline } }];
  }
}
