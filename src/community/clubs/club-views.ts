import { Injectable } from '@nestjs/common';
import type { Host } from '../../accounts/account.shapes.js';
import { HOST_FIELDS } from '../../accounts/hosts.service.js';
import { mapPage, newestFirst, type Page, type PageArgs } from '../../platform/api/paging.js';
import { Database } from '../../platform/database/database.js';
import type { Prisma } from '../../platform/database/prisma.js';
import { ApiError, notFound } from '../../platform/errors.js';
import { BELONGING, belongs } from './club-store.js';
import type { Club, ClubMember, ClubMembersArgs, ClubRole } from './club.shapes.js';

/** Reads clubs. A `viewer` is null unless their token has the scope for clubs. */
@Injectable()
export class ClubViews {
  constructor(private readonly database: Database) {}

  async find(id: string, viewer: Host | null): Promise<Club | null> {
    return (await this.page({ first: 1 }, { id }, viewer)).nodes[0] ?? null;
  }

  async require(id: string, viewer: Host | null): Promise<Club> {
    const club = await this.find(id, viewer);
    if (club === null) throw notFound('club');
    return club;
  }

  /** For its members, leaderboard and tournaments: anyone sees those of an open club. */
  async requireInside(id: string, viewer: Host | null): Promise<Club> {
    const club = await this.require(id, viewer);
    if (!club.open && !belongs(club.role)) throw new ApiError('FORBIDDEN', "Only the club's members can see that.");
    return club;
  }

  listed(args: PageArgs, viewer: Host | null): Promise<Page<Club>> {
    const members = { some: { role: 'ORGANISER', account: { suspendedAt: null } } };
    return this.page(args, { open: true, members }, viewer);
  }

  own(args: PageArgs, host: Host): Promise<Page<Club>> {
    return this.page(args, { members: { some: { accountId: host.id, ...BELONGING } } }, host);
  }

  async members({ clubId, role, ...args }: ClubMembersArgs, viewer: Host | null): Promise<Page<ClubMember>> {
    const club = await this.requireInside(clubId, viewer);
    if (role === 'REMOVED' && club.role !== 'ORGANISER') {
      throw new ApiError('FORBIDDEN', "Only the club's organisers can see that.");
    }
    const rows = await newestFirst(args, (page) =>
      this.database.prisma.clubMember.findMany({
        ...page,
        where: { ...page.where, clubId, ...(role ? { role } : BELONGING) },
        include: { account: { select: HOST_FIELDS } },
      }),
    );
    return mapPage(rows, (row) => ({ host: row.account, role: row.role as ClubRole, since: row.since }));
  }

  private async page(args: PageArgs, filter: Prisma.ClubWhereInput, viewer: Host | null): Promise<Page<Club>> {
    const rows = await newestFirst(args, (page) =>
      this.database.prisma.club.findMany({
        ...page,
        where: { ...page.where, ...filter, closedAt: null },
        include: {
          _count: { select: { members: { where: BELONGING } } },
          members: { where: { accountId: { in: viewer ? [viewer.id] : [] } } },
        },
      }),
    );
    return mapPage(rows, ({ id, name, description, open, createdAt, joinCode, _count, members: [own] }) => ({
      ...{ id, name, description, open, createdAt, memberCount: _count.members },
      role: (own?.role ?? null) as ClubRole | null,
      joinCode: own?.role === 'ORGANISER' ? joinCode : null,
    }));
  }
}
