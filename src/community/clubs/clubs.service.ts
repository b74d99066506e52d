import { Injectable } from '@nestjs/common';
import { lockCaller } from '../../accounts/account-lock.js';
import type { Host } from '../../accounts/account.shapes.js';
import type { Caller } from '../../accounts/auth/caller.js';
import { Throttle } from '../../accounts/auth/throttle.js';
import { newSecret } from '../../accounts/tokens/secrets.js';
import type { NewWebhook } from '../../notifications/webhooks/webhook.shapes.js';
import { WebhooksService } from '../../notifications/webhooks/webhooks.service.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import { ApiError } from '../../platform/errors.js';
import { DAY } from '../../platform/time/durations.js';
import { Time } from '../../platform/time/time.js';
import { keyOf } from '../chat/room-keys.js';
import { BELONGING, lockClub, requireClubOrganiser } from './club-store.js';
import { MAX_CLUBS, type ChangeClubInput, type CreateClubInput, type CreateClubWebhookInput } from './club.shapes.js';

const FOUNDED_PER_DAY = 5;

/** Founds, changes and closes clubs. */
@Injectable()
export class ClubsService {
  constructor(
    private readonly database: Database,
    private readonly webhooks: WebhooksService,
    private readonly throttle: Throttle,
    private readonly time: Time,
  ) {}

  /** Returns its id. */
  create(founder: Caller, { name, description, open, creationKey }: CreateClubInput): Promise<string> {
    const accountId = founder.id;
    return this.database.transaction(async (tx) => {
      await lockCaller(founder, tx);
      const where = { accountId, role: 'ORGANISER', club: { creationKey } };
      const founded = creationKey && (await tx.prisma.clubMember.findFirst({ where }));
      if (founded) return founded.clubId;
      await requireRoomForClub(founder, tx);
      const limit = { key: `clubs ${accountId}`, max: FOUNDED_PER_DAY, window: DAY };
      await this.throttle.count([limit], 'Too many new clubs.', tx);
      const createdAt = this.time.now();
      const data = {
        ...{ name, description: description ?? '', open: open ?? false, joinCode: newSecret(), creationKey, createdAt },
        members: { create: { accountId, role: 'ORGANISER', since: createdAt } },
      };
      return (await tx.prisma.club.create({ data })).id;
    });
  }

  change(organiser: Host, { clubId, name, description, open, newJoinCode }: ChangeClubInput): Promise<void> {
    const data = {
      name: name ?? undefined,
      description: description ?? undefined,
      open: open ?? undefined,
      joinCode: newJoinCode ? newSecret() : undefined,
    };
    return this.asOrganiser(organiser, clubId, async (tx) => {
      await tx.prisma.club.update({ where: { id: clubId }, data });
    });
  }

  async createWebhook(organiser: Host, { clubId, ...input }: CreateClubWebhookInput): Promise<NewWebhook> {
    await requireClubOrganiser(clubId, organiser, this.database);
    return this.webhooks.create(organiser, input, clubId);
  }

  asOrganiser(organiser: Host, clubId: string, work: (tx: Queryable) => Promise<void>): Promise<void> {
    return this.database.transaction(async (tx) => {
      await lockClub(clubId, tx);
      await requireClubOrganiser(clubId, organiser, tx);
      await work(tx);
    });
  }

  /** Call it under the club's lock. Its tournaments play on. */
  async close(clubId: string, { prisma }: Queryable): Promise<void> {
    const data = { closedAt: this.time.now(), name: '', description: '' };
    const rooms = [keyOf({ kind: 'CLUB', id: clubId }), keyOf({ kind: 'ANNOUNCEMENTS', id: clubId })];
    await prisma.club.update({ where: { id: clubId }, data });
    await prisma.clubMember.deleteMany({ where: { clubId } });
    await prisma.webhook.deleteMany({ where: { clubId } });
    await prisma.room.deleteMany({ where: { key: { in: rooms } } });
  }
}

export async function requireRoomForClub({ id: accountId }: Host, tx: Queryable): Promise<void> {
  if ((await tx.prisma.clubMember.count({ where: { accountId, ...BELONGING } })) >= MAX_CLUBS) {
    throw new ApiError('LIMIT_REACHED', `A Host may be in ${MAX_CLUBS} clubs. Leave one first.`);
  }
}
