import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { Host } from '../accounts/account.shapes.js';
import { AccountDataRegistry } from '../accounts/lifecycle/account-data.registry.js';
import { Database, type Queryable } from '../platform/database/database.js';
import { ClocksService } from './clocks/clocks.service.js';
import { NEVER_PLAYED, STOPPED_BY_ADMIN, STOPPED_IN_TOURNAMENT } from './play/endings.js';
import { MatchFinisher } from './play/match-finisher.js';
import { PlayService } from './play/play.service.js';
import { OwnMatches } from './records/own-matches.js';

/** This module's part in exporting and closing an account. The matches themselves stay, for the opponents. */
@Injectable()
export class MatchesAccountData implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly plays: PlayService,
    private readonly clocks: ClocksService,
    private readonly finisher: MatchFinisher,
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
      clockSettings: await this.clocks.settingsOf(host),
      notes: await this.database.prisma.matchNote.findMany({
        where: { accountId: host.id, text: { not: '' } },
        select: { matchId: true, text: true },
        orderBy: { matchId: 'asc' },
      }),
      matches: this.ownMatches.allOf(host),
    };
  }

  private async erase(accountId: string, { prisma }: Queryable): Promise<void> {
    await prisma.defaultStops.deleteMany({ where: { accountId } });
    await prisma.vacation.deleteMany({ where: { accountId } });
    await prisma.clockSettings.deleteMany({ where: { accountId } });
    await prisma.matchNote.deleteMany({ where: { accountId } });
    // An admin's explanation may name the Host. The revision is raised, so that no server writes its cached row back.
    await prisma.match.updateMany({
      where: {
        OR: [{ firstId: accountId }, { secondId: accountId }],
        whyAborted: { notIn: [NEVER_PLAYED, STOPPED_BY_ADMIN, ...Object.values(STOPPED_IN_TOURNAMENT)] },
      },
      data: { whyAborted: STOPPED_BY_ADMIN, revision: { increment: 1 } },
    });
  }
}
