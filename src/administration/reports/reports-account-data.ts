import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HOST_FIELDS } from '../../accounts/hosts.service.js';
import { AccountDataRegistry } from '../../accounts/lifecycle/account-data.registry.js';
import { Database, type Queryable } from '../../platform/database/database.js';

/** An export holds the Host's own reports and their warnings. Reports about them would give away who made them. */
@Injectable()
export class ReportsAccountData implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly accountData: AccountDataRegistry,
  ) {}

  onModuleInit(): void {
    this.accountData.onExport({ order: 90, read: ({ id }) => this.export(id) });
    this.accountData.onClose({ phase: 'erase', run: ({ id }, tx) => this.erase(id, tx) });
  }

  private async export(accountId: string): Promise<object> {
    const { report, warning } = this.database.prisma;
    return {
      reports: await report.findMany({
        where: { reporterId: accountId },
        select: { kind: true, host: { select: HOST_FIELDS }, reason: true, madeAt: true, verdict: true },
        orderBy: { id: 'asc' },
      }),
      warnings: await warning.findMany({ where: { accountId }, omit: { accountId: true }, orderBy: { id: 'asc' } }),
    };
  }

  /** A report that they made stays, without their words, so that being driven away does not clear the other Host. */
  private async erase(accountId: string, { prisma }: Queryable): Promise<void> {
    await prisma.report.deleteMany({ where: { hostId: accountId } });
    await prisma.report.updateMany({ where: { reporterId: accountId }, data: { reason: '' } });
    await prisma.warning.deleteMany({ where: { accountId } });
  }
}
