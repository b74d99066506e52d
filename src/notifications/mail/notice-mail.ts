import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { Limit } from '../../accounts/auth/throttle.js';
import { Jobs, type Job } from '../../platform/background/jobs.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import { Settings } from '../../platform/settings.js';
import { DAY } from '../../platform/time/durations.js';
import type { Notice } from '../notices/notice.js';
import { wordingOf } from '../notices/wording.js';
import { Mailer } from './mailer.js';
import { ONE_CLICK_PATH } from './one-click-unsubscribe.js';

const QUEUE = 'notice-mail';

/** Mails notices to the Hosts who want them. */
@Injectable()
export class NoticeMail implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly jobs: Jobs,
    private readonly mailer: Mailer,
    private readonly settings: Settings,
  ) {}

  onModuleInit(): Promise<void> {
    return this.mailer.startQueue<Notice>(QUEUE, (job) => this.send(job));
  }

  async queue(notice: Notice, tx: Queryable): Promise<void> {
    if (this.mailer.enabled && (await this.recipient(notice, tx)))
      await this.jobs.send(QUEUE, notice, { id: notice.id }, tx);
  }

  private async send(job: Job<Notice>): Promise<void> {
    const notice = job.data;
    // Asked again, since a Host may unsubscribe while a mail waits for its retry.
    const recipient = await this.recipient(notice, this.database);
    if (recipient === null || !(await this.mailer.isWithinLimits(limitsOn(notice), job))) return;

    const { publicUrl } = this.settings;
    const { headline, recap, due, link } = wordingOf(notice, publicUrl);
    await this.mailer.send({
      to: recipient.address,
      subject: headline,
      messageId: `<${notice.id}@${new URL(publicUrl).hostname}>`,
      paragraphs: [
        `${headline}.`,
        recap.join('\n'),
        due,
        link,
        `-- \nChoose which notices ${notice.host.username} gets: ${publicUrl}/settings\n` +
          `Stop them all: ${publicUrl}/unsubscribe#${recipient.token}`,
      ],
      headers: {
        // Left unfolded: some providers miss an address that starts on the next line.
        'List-Unsubscribe': {
          prepared: true,
          value: `<${new URL(`${publicUrl}${ONE_CLICK_PATH}?token=${recipient.token}`).href}>`,
        },
        'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
      },
    });
  }

  private async recipient({ host, kind }: Notice, db: Queryable): Promise<{ address: string; token: string } | null> {
    const choice = await db.prisma.mailChoice.findUnique({
      where: { accountId: host.id, kinds: { has: kind } },
      select: { unsubscribeToken: true, account: { select: { email: true, emailVerifiedAt: true } } },
    });
    const { email, emailVerifiedAt } = choice?.account ?? {};
    return choice && email && emailVerifiedAt ? { address: email, token: choice.unsubscribeToken } : null;
  }
}

/** A stranger can cause a challenge at will, and an opponent an offer of a draw with every action. */
function limitsOn({ kind, host, opponent }: Notice): Limit[] {
  if (kind === 'DRAW_OFFERED') return [{ key: `draw-mail ${host.id} ${opponent.id}`, max: 3, window: DAY }];
  if (kind !== 'CHALLENGE_RECEIVED') return [];
  return [
    { key: `challenge-mail ${host.id} ${opponent.id}`, max: 5, window: DAY },
    { key: `challenge-mail ${host.id}`, max: 30, window: DAY },
  ];
}
