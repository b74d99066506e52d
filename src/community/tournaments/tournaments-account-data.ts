import { Injectable, type OnModuleInit } from '@nestjs/common';
import { AccountDataRegistry } from '../../accounts/lifecycle/account-data.registry.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import { OrganisingService } from './organising.service.js';
import { TournamentStore } from './tournament-store.js';

/** Tournaments stay when an account closes, for the other entrants. The director withdraws it from running ones. */
@Injectable()
export class TournamentsAccountData implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly store: TournamentStore,
    private readonly organising: OrganisingService,
    private readonly accountData: AccountDataRegistry,
  ) {}

  onModuleInit(): void {
    this.accountData.onExport({ order: 70, read: ({ id }) => this.export(id) });
    this.accountData.onClose({
      phase: 'beforeLock',
      run: ({ id }, tx, defer) => {
        // Deferred, since it locks matches, which must come after the account.
        defer((later) => this.endThoseThatNeed(id, later));
        return this.erase(id, tx);
      },
    });
  }

  private async export(accountId: string): Promise<object> {
    const { tournament, entrant, ruling } = this.database.prisma;
    return {
      tournamentsOrganised: await tournament.findMany({
        where: { organiserId: accountId },
        include: { rulings: { select: { at: true, text: true, reason: true } } },
        orderBy: { id: 'asc' },
      }),
      rulingsForClubs: await ruling.findMany({
        where: { actorId: accountId },
        select: { tournamentId: true, at: true, text: true, reason: true },
        orderBy: { id: 'asc' },
      }),
      tournamentEntries: await entrant.findMany({ where: { accountId }, orderBy: { tournamentId: 'asc' } }),
    };
  }

  /** Ends what would wait for this organiser for ever. A club's other organisers carry its tournaments on. */
  private async endThoseThatNeed(organiserId: string, tx: Queryable): Promise<void> {
    const own = await tx.prisma.tournament.findMany({
      where: { organiserId, OR: [{ clubId: null }, { club: { closedAt: { not: null } } }] },
      select: { id: true },
      orderBy: { id: 'asc' },
    });
    for (const { id } of own) {
      const tournament = await this.store.lock(id, tx);
      if (tournament.status === 'SIGN_UP' || tournament.kind === 'LADDER') await this.organising.endNow(tournament, tx);
    }
  }

  private async erase(organiserId: string, tx: Queryable): Promise<void> {
    await tx.prisma.tournament.updateMany({ where: { organiserId }, data: { description: '' } });
    await tx.prisma.ruling.updateMany({
      where: {
        OR: [
          { tournament: { organiserId }, actorId: null },
          { actorId: organiserId },
          { hostIds: { has: organiserId } },
        ],
      },
      data: { reason: null },
    });
    await tx.prisma.entrant.deleteMany({ where: { accountId: organiserId, seed: null } });
  }
}
