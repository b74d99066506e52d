import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Throttle } from '../../accounts/auth/throttle.js';
import { usernameKey } from '../../accounts/hosts.service.js';
import { Jobs, type Job } from '../../platform/background/jobs.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import type { Account } from '../../platform/database/prisma.js';
import { Settings } from '../../platform/settings.js';
import { MailTokenStore } from './mail-token-store.js';
import { mailboxLimits } from './mailbox-limits.js';
import { Mailer, type MailMessage } from './mailer.js';

const QUEUE = 'account-mail';
const MAX_ACCOUNTS_IN_A_RESET = 10;

type AccountMailJob =
  | { readonly type: 'VERIFY_ADDRESS'; readonly accountId: string; readonly address: string; readonly counted?: true }
  | { readonly type: 'WEBHOOK_OFF'; readonly accountId: string; readonly receiver: string; readonly why: string }
  | { readonly type: 'ADDRESS_CHANGED'; readonly username: string; readonly address: string }
  | { readonly type: 'RESET_PASSWORD'; readonly nameOrAddress: string };

/**
 * Mail about the account itself. The job looks the account up and makes the token, so that no queue holds a token
 * and a request for a reset does the same work whoever it names.
 */
@Injectable()
export class AccountMail implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly jobs: Jobs,
    private readonly mailer: Mailer,
    private readonly tokens: MailTokenStore,
    private readonly throttle: Throttle,
    private readonly settings: Settings,
  ) {}

  onModuleInit(): Promise<void> {
    return this.mailer.startQueue<AccountMailJob>(QUEUE, (job) => this.run(job));
  }

  async queue(data: AccountMailJob, tx?: Queryable): Promise<void> {
    if (this.mailer.enabled) await this.jobs.send(QUEUE, data, {}, tx);
  }

  /** For a Host who waits for the link: it is counted now, so that they are told if it is one too many. */
  async queueVerification(accountId: string, address: string, db: Queryable = this.database): Promise<void> {
    const limits = mailboxLimits('VERIFY_ADDRESS', address);
    await this.throttle.count(limits, 'That address has been sent several links already.', db);
    await this.queue({ type: 'VERIFY_ADDRESS', accountId, address, counted: true }, db);
  }

  private async run(job: Job<AccountMailJob>): Promise<void> {
    const data = job.data;
    const send = async (to: string, write: () => Promise<Omit<MailMessage, 'to'>>): Promise<void> => {
      if ('counted' in data || (await this.mailer.isWithinLimits(mailboxLimits(data.type, to), job)))
        await this.mailer.send({ to, ...(await write()) });
    };

    switch (data.type) {
      case 'VERIFY_ADDRESS': {
        const where = { id: data.accountId, email: data.address, emailVerifiedAt: null };
        const account = await this.database.prisma.account.findUnique({ where });
        if (account) await send(data.address, () => this.verification(account));
        return;
      }
      case 'RESET_PASSWORD': {
        const accounts = await this.resettable(data.nameOrAddress);
        if (accounts[0]?.email) await send(accounts[0].email, () => this.reset(accounts));
        return;
      }
      case 'WEBHOOK_OFF': {
        const where = { id: data.accountId, emailVerifiedAt: { not: null } };
        const account = await this.database.prisma.account.findUnique({ where });
        if (account?.email) await send(account.email, () => Promise.resolve(this.webhookOff(account.username, data)));
        return;
      }
      case 'ADDRESS_CHANGED':
        return send(data.address, () => Promise.resolve(this.addressChanged(data.username)));
    }
  }

  /** Several accounts may share an address. */
  private resettable(nameOrAddress: string): Promise<Account[]> {
    const named = nameOrAddress.includes('@')
      ? { email: nameOrAddress.toLowerCase() }
      : { usernameKey: usernameKey(nameOrAddress) };
    return this.database.prisma.account.findMany({
      where: { ...named, emailVerifiedAt: { not: null }, passwordHash: { not: null }, suspendedAt: null },
      orderBy: { id: 'asc' },
      take: MAX_ACCOUNTS_IN_A_RESET,
    });
  }

  private async verification(account: Account): Promise<Omit<MailMessage, 'to'>> {
    const token = await this.tokens.issue(account, 'VERIFY_ADDRESS');
    return {
      subject: 'Verify your address for System',
      paragraphs: [
        `To get notices and password resets for the account ${account.username} here, open this link within a day:`,
        `${this.settings.publicUrl}/verify-mail#${token}`,
        'If that account is not yours, do nothing: an address that is not verified gets no notices.',
      ],
    };
  }

  private async reset(accounts: Account[]): Promise<Omit<MailMessage, 'to'>> {
    const links: string[] = [];
    for (const account of accounts) {
      const token = await this.tokens.issue(account, 'RESET_PASSWORD');
      links.push(
        `To choose a new password for ${account.username}, open this link within an hour:`,
        `${this.settings.publicUrl}/reset-password#${token}`,
      );
    }
    return {
      subject: 'Reset your password for System',
      paragraphs: [...links, 'If you did not ask for this, do nothing: the password stays as it is.'],
    };
  }

  private webhookOff(username: string, { receiver, why }: { receiver: string; why: string }): Omit<MailMessage, 'to'> {
    return {
      subject: 'A webhook of yours for System was switched off',
      paragraphs: [
        `${username}'s webhook at ${receiver} gets no more notices. ${why}`,
        `Your clocks keep running. Mend it and switch it back on at ${this.settings.publicUrl}/settings`,
      ],
    };
  }

  private addressChanged(username: string): Omit<MailMessage, 'to'> {
    return {
      subject: 'Your address for System was changed',
      paragraphs: [
        `The account ${username} no longer uses this address.`,
        `If that was not your doing, somebody has your password. Change it at ${this.settings.publicUrl}/settings, ` +
          'or ask the operator to reset it.',
      ],
    };
  }
}
