import { Injectable } from '@nestjs/common';
import type { SendMailOptions, Transporter } from 'nodemailer';
import { Throttle, type Limit } from '../../accounts/auth/throttle.js';
import { Jobs, type Job } from '../../platform/background/jobs.js';
import { ApiError } from '../../platform/errors.js';
import { Log } from '../../platform/log.js';
import { Settings } from '../../platform/settings.js';
import { DAY, SECOND } from '../../platform/time/durations.js';
import { faultOf, type SmtpFailure } from './smtp-failure.js';

const CONCURRENCY = 4;
const TIMEOUTS = { connectionTimeout: 15 * SECOND, greetingTimeout: 15 * SECOND, socketTimeout: 30 * SECOND };
/** The delay doubles, so the last retry comes one to two days after the first attempt. */
const RETRIES = { retryLimit: 12, retryDelay: 22, retryBackoff: true, expireInSeconds: 120 };
const LONGER_THAN_RETRIES = 3 * DAY;

export interface MailMessage extends Pick<SendMailOptions, 'headers' | 'messageId'> {
  readonly to: string;
  readonly subject: string;
  /** Plain text, in which nothing that a user wrote can be markup. */
  readonly paragraphs: (string | null)[];
}

/** Sends mail through the operator's SMTP server. */
@Injectable()
export class Mailer {
  private readonly transport: Promise<Transporter> | undefined;

  constructor(
    private readonly jobs: Jobs,
    private readonly throttle: Throttle,
    private readonly log: Log,
    { smtpUrl, mailFrom }: Settings,
  ) {
    if (smtpUrl) this.transport = loadTransport(smtpUrl, mailFrom);
  }

  get enabled(): boolean {
    return this.transport !== undefined;
  }

  requireEnabled(): void {
    if (!this.enabled) throw mailOff();
  }

  /** Declares a queue of mail and starts its worker. A server without SMTP leaves the jobs to those with it. */
  async startQueue<Data>(queue: string, handler: (job: Job<Data>) => Promise<void>): Promise<void> {
    await this.jobs.declare(queue, RETRIES);
    if (this.enabled) this.jobs.work(queue, handler, { concurrency: CONCURRENCY });
  }

  /** Counts a job's mail against `limits` once, at whichever attempt first gets this far. */
  async isWithinLimits(limits: Limit[], job: Job<unknown>): Promise<boolean> {
    const thisJob = { key: `mail-job ${job.id}`, max: Infinity, window: LONGER_THAN_RETRIES };
    if (limits.length === 0 || (await this.throttle.hasCounted(thisJob))) return true;
    return this.throttle.allows([...limits, thisJob]);
  }

  /** Throws, so that the job is retried, unless the mail was accepted or refused for good. */
  async send({ to, paragraphs, headers, ...message }: MailMessage): Promise<void> {
    if (this.transport === undefined) throw mailOff();
    const transport = await this.transport;
    try {
      await transport.sendMail({
        ...message,
        to: { name: '', address: to },
        text: `${paragraphs.filter(Boolean).join('\n\n')}\n`,
        headers: Object.assign({ 'Auto-Submitted': 'auto-generated' }, headers),
      });
    } catch (error) {
      const failure = error as SmtpFailure;
      const about = { command: failure.command, responseCode: failure.responseCode };
      const fault = faultOf(failure);
      if (fault === 'operator') {
        this.log.error(about, 'The SMTP server will not send for us, so mail waits. Check SMTP_URL and MAIL_FROM');
      }
      if (fault !== 'recipient' && fault !== 'message') throw error;
      this.log.warn(about, `The SMTP server refused a ${fault}, so the mail is dropped`);
    }
  }
}

async function loadTransport(url: string, from: string | undefined): Promise<Transporter> {
  const { createTransport } = await import('nodemailer');
  return createTransport({ url, ...TIMEOUTS }, { from });
}

function mailOff(): ApiError {
  return new ApiError('MAIL_OFF', 'Mail is off on this server. For a forgotten password, ask its operator.');
}
