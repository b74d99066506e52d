import { Injectable, type OnModuleInit } from '@nestjs/common';
import { lockCaller } from '../../accounts/account-lock.js';
import type { Host } from '../../accounts/account.shapes.js';
import type { Caller } from '../../accounts/auth/caller.js';
import { notBlockedWith } from '../../accounts/block-checks.js';
import { HOST_FIELDS, HostsService, usernameKey } from '../../accounts/hosts.service.js';
import { AccountDataRegistry } from '../../accounts/lifecycle/account-data.registry.js';
import { newestFirst, type Page } from '../../platform/api/paging.js';
import { Database } from '../../platform/database/database.js';
import { ApiError, notFound } from '../../platform/errors.js';
import { Time } from '../../platform/time/time.js';
import { MAX_LISTED, type HostListArgs, type ListedHost } from './host-list.shapes.js';

type HostList = 'FOLLOWED' | 'MUTED';

const VERBS: Record<HostList, string> = { FOLLOWED: 'follow', MUTED: 'mute' };
const LISTED = { host: { select: HOST_FIELDS }, since: true } as const;

/** Whom each Host follows, and whom they have muted. Only its owner sees a list. */
@Injectable()
export class HostListsService implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly hosts: HostsService,
    private readonly accountData: AccountDataRegistry,
    private readonly time: Time,
  ) {}

  onModuleInit(): void {
    this.accountData.onExport({
      order: 80,
      read: async ({ id }) => ({
        followedHosts: await this.allOf(id, 'FOLLOWED'),
        mutedHosts: await this.allOf(id, 'MUTED'),
      }),
    });
    this.accountData.onClose({
      phase: 'erase',
      run: ({ id }, tx) => tx.prisma.hostListEntry.deleteMany({ where: { OR: [{ ownerId: id }, { hostId: id }] } }),
    });
  }

  /** A block, by either Host, hides a follow for as long as it lasts. */
  page(owner: Host, list: HostList, { username, ...args }: HostListArgs): Promise<Page<ListedHost>> {
    const host = {
      closedAt: null,
      ...(list === 'FOLLOWED' && notBlockedWith(owner)),
      ...(username && { usernameKey: usernameKey(username) }),
    };
    return newestFirst(args, (page) =>
      this.database.prisma.hostListEntry.findMany({
        ...page,
        where: { ...page.where, ownerId: owner.id, list, host },
        select: { id: true, ...LISTED },
      }),
    );
  }

  async add(owner: Caller, list: HostList, username: string): Promise<ListedHost> {
    const host = await this.hosts.requireByName(username);
    if (host.id === owner.id) throw new ApiError('BAD_USER_INPUT', `You cannot ${VERBS[list]} yourself.`);
    return this.database.transaction(async (tx) => {
      const { account, hostListEntry } = tx.prisma;
      await lockCaller(owner, tx);
      if ((await account.count({ where: { id: host.id, closedAt: null } })) === 0) throw notFound('Host');
      if (list === 'FOLLOWED' && (await account.count({ where: { id: host.id, ...notBlockedWith(owner) } })) === 0) {
        throw new ApiError('FORBIDDEN', `You cannot follow ${host.username} while one of you blocks the other.`);
      }
      const entry = { ownerId: owner.id, list, hostId: host.id };
      const existing = await hostListEntry.findFirst({ where: entry, select: LISTED });
      if (existing) return existing;
      if ((await hostListEntry.count({ where: { ownerId: owner.id, list } })) >= MAX_LISTED) {
        throw new ApiError('LIMIT_REACHED', `A Host may ${VERBS[list]} ${MAX_LISTED} others.`);
      }
      return hostListEntry.create({ data: { ...entry, since: this.time.now() }, select: LISTED });
    });
  }

  async remove({ id: ownerId }: Host, list: HostList, username: string): Promise<true> {
    const { id: hostId } = await this.hosts.requireByName(username);
    await this.database.prisma.hostListEntry.deleteMany({ where: { ownerId, list, hostId } });
    return true;
  }

  private allOf(ownerId: string, list: HostList): Promise<ListedHost[]> {
    const where = { ownerId, list };
    return this.database.prisma.hostListEntry.findMany({ where, select: LISTED, orderBy: { id: 'asc' } });
  }
}
