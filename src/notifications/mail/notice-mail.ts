import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Jobs, type Job } from '../../platform/background/jobs.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import { Settings } from '../../platform/settings.js';
import { limitsOn } from '../notices/flood-limits.js';
import type { Notice } from '../notices/notice.js';
import { wordingOf } from '../notices/wording.js';
import { canWait, DigestMail } from './digest-mail.js';
import { Mailer } from './mailer.js';
import { addressed, recipientOf } from './notice-recipient.js';

const QUEUE = 'notice-mail';

/** Mails notices to the Hosts who want them. */
@Injectable()
export class NoticeMail implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly jobs: Jobs,
    private readonly mailer: Mailer,
    private readonly digest: DigestMail,
    private readonly settings: Settings,
  ) {}

  onModuleInit(): Promise<void> {
    return this.mailer.startQueue<Notice>(QUEUE, (job) => this.send(job));
  }

  async queue(notice: Notice, tx: Queryable): Promise<void> {
    const recipient = this.mailer.enabled ? await recipientOf(notice.host.id, tx) : null;
    if (!recipient?.kinds.includes(notice.kind)) return;
    if (recipient.digest && canWait(notice)) await this.digest.keep(notice, tx);
    else await this.jobs.send(QUEUE, notice, { id: notice.id }, tx);
  }

  private async send(job: Job<Notice>): Promise<void> {
    const notice = job.data;
    // Asked again, since a Host may unsubscribe while a mail waits for its retry.
    const recipient = await recipientOf(notice.host.id, this.database);
    if (!recipient?.kinds.includes(notice.kind) || !(await this.mailer.isWithinLimits(limitsOn(notice, 'mail'), job)))
      return;

    const { publicUrl } = this.settings;
    const { headline, recap, due, link } = wordingOf(notice, publicUrl);
    const paragraphs = [`${headline}.`, recap.join('\n'), due, link];
    await this.mailer.send(addressed(recipient, { id: notice.id, subject: headline, paragraphs }, publicUrl));
  }
}
