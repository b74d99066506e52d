import { Injectable, type OnModuleInit } from '@nestjs/common';
import { AccountDataRegistry } from '../accounts/account-data.registry.js';
import type { Host } from '../accounts/account.shapes.js';
import { Database, type Store } from '../platform/database/database.js';
import { Finisher } from './play/finisher.js';
import { Plays } from './play/plays.js';
import { OwnMatches } from './records/own-matches.js';

/** This module's part in exporting and closing an account. The matches themselves stay, for the opponents. */
@Injectable()
export class MatchesAccountData implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly plays: Plays,
    private readonly finisher: Finisher,
    private readonly ownMatches: OwnMatches,
    private readonly accountData: AccountDataRegistry,
  ) {}

  onModuleInit(): void {
    this.accountData.onExport({ order: 50, read: (host) => this.export(host) });
    this.accountData.onClose({ phase: 'endPlay', run: (host, tx) => this.finisher.concedeAll(host, tx) });
    this.accountData.onClose({ phase: 'erase', order: 50, run: ({ id }, tx) => this.erase(id, tx) });
  }

  private async export(host: Host): Promise<object> {
    return {
      defaultStops: await this.plays.defaultStops(host),
      vacations: await this.database.prisma.vacation.findMany({
        where: { accountId: host.id },
        select: { startsAt: true, endsAt: true },
        orderBy: { id: 'asc' },
      }),
      matches: this.ownMatches.allOf(host),
    };
  }

  private async erase(accountId: string, { prisma }: Store): Promise<void> {
    await prisma.defaultStops.deleteMany({ where: { accountId } });
    await prisma.vacation.deleteMany({ where: { accountId } });
  }
}
