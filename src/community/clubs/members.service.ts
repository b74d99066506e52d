import { Injectable, type OnModuleInit } from '@nestjs/common';
import { lockCaller } from '../../accounts/account-lock.js';
import type { Host } from '../../accounts/account.shapes.js';
import type { Caller } from '../../accounts/auth/caller.js';
import { AccountDataRegistry } from '../../accounts/lifecycle/account-data.registry.js';
import { hashSecret } from '../../accounts/tokens/secrets.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import { ApiError, notFound } from '../../platform/errors.js';
import { Time } from '../../platform/time/time.js';
import { BELONGING, belongs, lockClub, roleIn } from './club-store.js';
import { MAX_MEMBERS, type ClubHostArgs, type JoinClubInput, type SetClubRoleInput } from './club.shapes.js';
import { ClubsService, requireRoomForClub } from './clubs.service.js';

const MAX_REMOVED = 5000;

/** Who is in a club. A club always has an organiser, and closes when its last member leaves. */
@Injectable()
export class MembersService implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly clubs: ClubsService,
    private readonly accountData: AccountDataRegistry,
    private readonly time: Time,
  ) {}

  onModuleInit(): void {
    this.accountData.onExport({
      order: 75,
      read: async ({ id: accountId }) => ({
        clubs: await this.database.prisma.clubMember.findMany({
          where: { accountId },
          select: { club: { select: { id: true, name: true } }, role: true, since: true },
          orderBy: { id: 'asc' },
        }),
      }),
    });
    this.accountData.onClose({ phase: 'erase', order: 20, run: (host, tx) => this.leaveAll(host, tx) });
  }

  join(host: Caller, { clubId, code }: JoinClubInput): Promise<void> {
    return this.database.transaction(async (tx) => {
      await lockCaller(host, tx);
      const club = await lockClub(clubId, tx);
      if (club === null) throw notFound('club');
      const role = await roleIn(clubId, host, tx);
      if (role === 'REMOVED') throw new ApiError('FORBIDDEN', 'You have been removed from this club.');
      if (role !== null) return;
      // Hashes are compared, so that the time taken tells nothing of the code.
      if (!club.open && hashSecret(code ?? '') !== hashSecret(club.joinCode)) {
        throw new ApiError('FORBIDDEN', 'Joining this club takes its current join link. Ask an organiser for it.');
      }
      await requireRoomForClub(host, tx);
      if ((await tx.prisma.clubMember.count({ where: { clubId, ...BELONGING } })) >= MAX_MEMBERS) {
        throw new ApiError('LIMIT_REACHED', `The club is full: it takes ${MAX_MEMBERS} members.`);
      }
      const data = { clubId, accountId: host.id, role: 'MEMBER', since: this.time.now() };
      await tx.prisma.clubMember.createMany({ data });
    });
  }

  leave({ id: accountId }: Host, clubId: string): Promise<true> {
    return this.database.transaction(async (tx) => {
      if ((await lockClub(clubId, tx)) === null) return true as const;
      await tx.prisma.clubMember.deleteMany({ where: { clubId, accountId, ...BELONGING } });
      await tx.prisma.webhook.deleteMany({ where: { clubId, accountId } });
      if ((await tx.prisma.clubMember.count({ where: { clubId, ...BELONGING } })) === 0)
        await this.clubs.close(clubId, tx);
      else await requireAnOrganiser(clubId, tx);
      return true as const;
    });
  }

  setRole(organiser: Host, { clubId, hostId: accountId, role }: SetClubRoleInput): Promise<void> {
    return this.clubs.asOrganiser(organiser, clubId, async (tx) => {
      const before = await roleIn(clubId, { id: accountId }, tx);
      if (before === role) return;
      if (role === 'REMOVED') await requireRemovable({ clubId, hostId: accountId }, organiser, tx);
      else if (!belongs(before)) throw notFound('member');
      await tx.prisma.clubMember.upsert({
        where: { clubId_accountId: { clubId, accountId } },
        create: { clubId, accountId, role, since: this.time.now() },
        update: { role },
      });
      await tx.prisma.webhook.deleteMany({ where: { clubId, accountId } });
      await requireAnOrganiser(clubId, tx);
    });
  }

  /** They do not become a member by it. */
  allowBack(organiser: Host, { clubId, hostId: accountId }: ClubHostArgs): Promise<void> {
    return this.clubs.asOrganiser(organiser, clubId, async (tx) => {
      await tx.prisma.clubMember.deleteMany({ where: { clubId, accountId, role: 'REMOVED' } });
    });
  }

  /** For a closing account. A club that it alone organised passes to its oldest member, a suspended one last. */
  private async leaveAll({ id: accountId }: Host, tx: Queryable): Promise<void> {
    const { clubMember } = tx.prisma;
    for (const { clubId } of await clubMember.findMany({ where: { accountId }, orderBy: { clubId: 'asc' } })) {
      if ((await lockClub(clubId, tx)) === null) continue;
      await clubMember.deleteMany({ where: { clubId, accountId } });
      if (await hasOrganiser(clubId, tx)) continue;
      const next = await clubMember.findFirst({
        where: { clubId, ...BELONGING },
        orderBy: [{ account: { suspendedAt: { sort: 'asc', nulls: 'first' } } }, { id: 'asc' }],
      });
      if (next) await clubMember.update({ where: { id: next.id }, data: { role: 'ORGANISER' } });
      else await this.clubs.close(clubId, tx);
    }
  }
}

/** Any Host can be removed, so that leaving first does not let them come back. */
async function requireRemovable({ clubId, hostId }: ClubHostArgs, organiser: Host, tx: Queryable): Promise<void> {
  if (hostId === organiser.id) throw new ApiError('CONFLICT', 'You cannot remove yourself. Leave the club instead.');
  if ((await tx.prisma.account.count({ where: { id: hostId, closedAt: null } })) === 0) throw notFound('Host');
  if ((await tx.prisma.clubMember.count({ where: { clubId, role: 'REMOVED' } })) >= MAX_REMOVED) {
    throw new ApiError('LIMIT_REACHED', `A club can keep ${MAX_REMOVED} Hosts out. Allow one back first.`);
  }
}

async function hasOrganiser(clubId: string, tx: Queryable): Promise<boolean> {
  return (await tx.prisma.clubMember.count({ where: { clubId, role: 'ORGANISER' } })) > 0;
}

async function requireAnOrganiser(clubId: string, tx: Queryable): Promise<void> {
  if (await hasOrganiser(clubId, tx)) return;
  throw new ApiError('CONFLICT', 'That would leave the club without an organiser. Make somebody else one first.');
}
