import { Injectable, type OnModuleInit } from '@nestjs/common';
import { AccountDataRegistry } from '../accounts/lifecycle/account-data.registry.js';
import { Database, type Queryable } from '../platform/database/database.js';
import { MailSettingsService } from './mail/mail-settings.service.js';
import type { MailSettings } from './mail/mail.shapes.js';

export interface ChannelsExport {
  readonly mail: Omit<MailSettings, 'available'>;
  /** Only the origin of each address: the path of a Discord or Slack webhook is its secret. */
  readonly webhooks: { id: string; origin: string; format: string; kinds: string[]; createdAt: Date }[];
  readonly push: { origin: string; kinds: string[] }[];
}

/** The part of mail, push and webhooks in exporting and closing an account. */
@Injectable()
export class NotificationsAccountData implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly mailSettings: MailSettingsService,
    private readonly accountData: AccountDataRegistry,
  ) {}

  onModuleInit(): void {
    this.accountData.onExport({ order: 30, read: ({ id }) => this.export(id) });
    this.accountData.onClose({ phase: 'erase', order: 30, run: ({ id }, tx) => this.erase(id, tx) });
  }

  async export(accountId: string, db: Queryable = this.database): Promise<ChannelsExport> {
    const { address, verified, kinds, digest } = await this.mailSettings.of(accountId, db);
    const webhooks = await db.prisma.webhook.findMany({
      where: { accountId },
      select: { id: true, url: true, format: true, kinds: true, createdAt: true },
      orderBy: { id: 'asc' },
    });
    const devices = await db.prisma.pushSubscription.findMany({ where: { token: { accountId } } });
    return {
      mail: { address, verified, kinds, digest },
      push: devices.map((device) => ({ origin: new URL(device.endpoint).origin, kinds: device.kinds })),
      webhooks: webhooks.map(({ url, ...webhook }) => ({ ...webhook, origin: new URL(url).origin })),
    };
  }

  /** Jobs that are still queued for the Host then find no recipient, and send nothing. */
  async erase(accountId: string, { prisma }: Queryable): Promise<void> {
    await prisma.account.update({ where: { id: accountId }, data: { email: null, emailVerifiedAt: null } });
    await prisma.webhook.deleteMany({ where: { accountId } });
    await prisma.mailChoice.deleteMany({ where: { accountId } });
    await prisma.digestEntry.deleteMany({ where: { accountId } });
    await prisma.pushSubscription.deleteMany({ where: { token: { accountId } } });
    await prisma.mailToken.deleteMany({ where: { accountId } });
  }
}
