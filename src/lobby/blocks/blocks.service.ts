import { Injectable } from '@nestjs/common';
import type { Host } from '../../accounts/account.shapes.js';
import { BOT_USERNAME, HOST_FIELDS, HostsService } from '../../accounts/hosts.service.js';
import { mapPage, newestFirst, type Page, type PageArgs } from '../../platform/api/paging.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import { ApiError } from '../../platform/errors.js';
import { Time } from '../../platform/time/time.js';
import { ChallengesService } from '../challenges/challenges.service.js';
import { lockOpenHosts } from '../host-locks.js';
import { MAX_BLOCKS, type BlockedHost } from './block.shapes.js';

const WITH_BLOCKED = { blocked: { select: HOST_FIELDS } } as const;

/** Locks in order of id, so that two Hosts who block each other and close their accounts at once cannot deadlock. */
const DELETE_BLOCKS = {
  name: 'delete-blocks-of-host',
  text: `
    DELETE FROM blocks WHERE id IN (SELECT id FROM blocks WHERE $1 IN (blocker_id, blocked_id) ORDER BY id FOR UPDATE)`,
};

@Injectable()
export class BlocksService {
  constructor(
    private readonly database: Database,
    private readonly hosts: HostsService,
    private readonly challenges: ChallengesService,
    private readonly time: Time,
  ) {}

  async block(blocker: Host, username: string): Promise<BlockedHost> {
    const blocked = await this.hosts.requireByName(username);
    if (blocked.id === blocker.id || blocked.username === BOT_USERNAME) {
      throw new ApiError('BAD_USER_INPUT', 'You cannot block yourself or the bot.');
    }
    const pair = { blockerId: blocker.id, blockedId: blocked.id };
    const { createdAt } = await this.database.transaction(async (tx) => {
      await lockOpenHosts([blocker.id, blocked.id], tx);
      const existing = await tx.prisma.block.findUnique({ where: { blockerId_blockedId: pair } });
      if (existing) return existing;
      if ((await tx.prisma.block.count({ where: { blockerId: blocker.id } })) >= MAX_BLOCKS) {
        throw new ApiError('LIMIT_REACHED', `A Host may block ${MAX_BLOCKS} others. Unblock one first.`);
      }
      const created = await tx.prisma.block.create({ data: { ...pair, createdAt: this.time.now() } });
      await this.challenges.endBetween(blocker.id, blocked.id, tx);
      return created;
    });
    return toBlockedHost({ blocked, createdAt });
  }

  async unblock(blocker: Host, username: string): Promise<true> {
    const blocked = await this.hosts.requireByName(username);
    await this.database.prisma.block.deleteMany({ where: { blockerId: blocker.id, blockedId: blocked.id } });
    return true;
  }

  async page({ id: blockerId }: Host, args: PageArgs): Promise<Page<BlockedHost>> {
    const rows = await newestFirst(args, (page) =>
      this.database.prisma.block.findMany({ ...page, where: { ...page.where, blockerId }, include: WITH_BLOCKED }),
    );
    return mapPage(rows, toBlockedHost);
  }

  /** Those that the Host made, oldest first. */
  async allOf(blockerId: string, db: Queryable): Promise<BlockedHost[]> {
    const where = { blockerId };
    return (await db.prisma.block.findMany({ where, include: WITH_BLOCKED, orderBy: { id: 'asc' } })).map(
      toBlockedHost,
    );
  }

  /** Those that the Host made, and those made of them. */
  async deleteAllOf(hostId: string, tx: Queryable): Promise<void> {
    await tx.query(DELETE_BLOCKS, [hostId]);
  }
}

function toBlockedHost({ blocked, createdAt }: { blocked: Host; createdAt: Date }): BlockedHost {
  return { host: blocked, since: createdAt };
}
