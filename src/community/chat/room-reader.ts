import { Injectable } from '@nestjs/common';
import type { Host } from '../../accounts/account.shapes.js';
import { notBlockedWith } from '../../accounts/block-checks.js';
import { HOST_FIELDS } from '../../accounts/hosts.service.js';
import { mapPage, MAX_PAGE_SIZE, paged, type Page } from '../../platform/api/paging.js';
import { Count } from '../../platform/api/shapes.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import type { Prisma } from '../../platform/database/prisma.js';
import { invalidField } from '../../platform/errors.js';
import { between, inWords } from '../../platform/time/durations.js';
import { Time } from '../../platform/time/time.js';
import { MAX_UNREAD_COUNTED } from './chat.shapes.js';
import type { Message, Room, RoomMessagesArgs, RoomName, RoomUpdate } from './chat.shapes.js';
import { heardBy } from './hearing.js';
import { accessTo, requireAccess, type RoomAccess } from './room-access.js';
import { keyOf } from './room-keys.js';

export const WITH_AUTHOR = { author: { select: HOST_FIELDS } } as const;
export const NOT_ERASED = { text: { not: null } } as const;

type MessageRow = Prisma.MessageGetPayload<{ include: typeof WITH_AUTHOR }>;

export function toMessage({ id, author, text, sentAt, number }: MessageRow): Message {
  return { id, author, text: text ?? '', sentAt, number };
}

/** Reads rooms as one Host may see them. */
@Injectable()
export class RoomReader {
  constructor(
    private readonly database: Database,
    private readonly time: Time,
  ) {}

  async find(room: RoomName, host: Host): Promise<Room | null> {
    const access = await accessTo(room, host, this.database);
    return access && this.describe(room, access, host);
  }

  async describe(room: RoomName, access: RoomAccess, host: Host): Promise<Room> {
    const { prisma } = this.database;
    const roomKey = keyOf(room);
    const stored = await prisma.room.findUnique({
      where: { key: roomKey },
      include: { marks: { where: { accountId: host.id } } },
    });
    const { readThrough = 0, muted = false } = stored?.marks[0] ?? {};
    const unread = await prisma.message.count({
      where: { roomKey, number: { gt: readThrough }, authorId: { not: host.id }, author: heardBy(host), ...NOT_ERASED },
      take: MAX_UNREAD_COUNTED,
    });
    return {
      ...{ kind: room.kind, id: room.id, name: access.name, version: stored?.version ?? 0, readThrough, unread, muted },
      whyNoWriting: await this.whyNoWriting(room, access, host, this.database),
      erasesAny: access.isOrganiser,
    };
  }

  async whyNoWriting(
    { kind }: RoomName,
    access: RoomAccess,
    host: Host,
    { prisma }: Queryable,
  ): Promise<string | null> {
    const { opponent, isOrganiser } = access;
    if (kind === 'ANNOUNCEMENTS' && !isOrganiser) return 'Only organisers make announcements.';
    const { mutedUntil } = await prisma.account.findUniqueOrThrow({
      where: { id: host.id },
      select: { mutedUntil: true },
    });
    const muteLeft = mutedUntil ? between(this.time.now(), mutedUntil) : 0;
    if (muteLeft > 0) return `A moderator has muted you. You can write again in ${inWords(muteLeft)}.`;
    if (!opponent) return null;
    const where = { id: opponent.id, closedAt: null, ...notBlockedWith(host) };
    return (await prisma.account.count({ where })) > 0
      ? null
      : `Messages cannot pass between you and ${opponent.username}.`;
  }

  /** Empty for a Host who is not in the room. */
  async page({ newestFirst, ...args }: RoomMessagesArgs, host: Host | null): Promise<Page<Message>> {
    const rows = await paged(args, { schema: Count, of: ({ number }: MessageRow) => number }, async (after, take) => {
      if (host === null || (await accessTo(args, host, this.database)) === null) return [];
      return this.database.prisma.message.findMany({
        where: {
          ...{ roomKey: keyOf(args), author: heardBy(host), ...NOT_ERASED },
          number: newestFirst ? { lt: after } : { gt: after },
        },
        include: WITH_AUTHOR,
        orderBy: { number: newestFirst ? 'desc' : 'asc' },
        take,
      });
    });
    return mapPage(rows, toMessage);
  }

  /** One page of the changes after a version, or none without one. `more` tells whether another page follows. */
  async changes(room: RoomName, host: Host, since?: number | null): Promise<RoomUpdate & { more: boolean }> {
    const { prisma } = this.database;
    const roomKey = keyOf(room);
    await requireAccess(room, host, this.database);
    const latest = (await prisma.room.findUnique({ where: { key: roomKey } }))?.version ?? 0;
    if ((since ?? 0) > latest) throw invalidField('sinceVersion', `The room is only at version ${latest}.`);
    const rows = await prisma.message.findMany({
      where: {
        roomKey,
        changed: { gt: since ?? latest, lte: latest },
        OR: [{ text: null }, { author: heardBy(host) }],
      },
      include: WITH_AUTHOR,
      orderBy: { changed: 'asc' },
      take: MAX_PAGE_SIZE,
    });
    const version = rows[MAX_PAGE_SIZE - 1]?.changed ?? latest;
    return {
      version,
      messages: rows.filter(({ text }) => text !== null).map(toMessage),
      erasedIds: rows.filter(({ text }) => text === null).map(({ id }) => id),
      more: version < latest,
    };
  }
}
