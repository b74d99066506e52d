import { Injectable } from '@nestjs/common';
import type { Host } from '../../accounts/account.shapes.js';
import { HOST_FIELDS } from '../../accounts/hosts.service.js';
import { NoticesService } from '../../notifications/notices/notices.service.js';
import { Bus } from '../../platform/bus/bus.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import { after, HOUR } from '../../platform/time/durations.js';
import { Time } from '../../platform/time/time.js';
import { MAX_UNREAD_ROOMS, type MarkRoomInput, type Message, type Room, type RoomName } from './chat.shapes.js';
import { hearing } from './hearing.js';
import { requireAccess, type RoomAccess } from './room-access.js';
import { keyOf, lockRoom, roomWithKey, unreadTopic } from './room-keys.js';
import { RoomReader } from './room-reader.js';

const QUIET_AFTER_NOTICE = HOUR;

/** What each Host has read, and whom a message is told to. A mark changes only under its room's lock. */
@Injectable()
export class RoomMarks {
  constructor(
    private readonly database: Database,
    private readonly reader: RoomReader,
    private readonly notices: NoticesService,
    private readonly bus: Bus,
    private readonly time: Time,
  ) {}

  async set(host: Host, { readThrough, muted, ...room }: MarkRoomInput): Promise<Room> {
    const access = await requireAccess(room, host, this.database);
    await this.store(keyOf(room), host, readThrough ?? 0, muted);
    return this.reader.describe(room, access, host);
  }

  /** A room that the Host has left, or whose news has been erased or hidden since, is marked as read on the way. */
  async unreadBy(host: Host): Promise<Room[]> {
    const marks = await this.database.prisma.roomMark.findMany({
      where: { accountId: host.id, unread: true, muted: false },
      select: { room: true },
      orderBy: { roomKey: 'asc' },
      take: MAX_UNREAD_ROOMS,
    });
    const rooms: Room[] = [];
    for (const { key, version } of marks.map(({ room }) => room)) {
      const room = await this.reader.find(roomWithKey(key), host);
      if (room && room.unread > 0) rooms.push(room);
      else await this.store(key, host, version);
    }
    return rooms;
  }

  /**
   * Marks a new message as unread for the room's members, and sends the notices. Only those for whom that changes
   * something are read or written, so a busy room costs little.
   */
  async tellOf(message: Message, room: RoomName, { name, memberIds }: RoomAccess, tx: Queryable): Promise<void> {
    const { account, roomMark } = tx.prisma;
    const roomKey = keyOf(room);
    const now = this.time.now();
    const isAnnouncement = room.kind === 'ANNOUNCEMENTS';
    const quietSince = after(now, -QUIET_AFTER_NOTICE);
    const nothingToAdd = { unread: true, OR: [{ told: true }, { toldAt: { gt: quietSince } }] };
    const members = await account.findMany({
      where: {
        ...{ id: { in: await memberIds(), not: message.author.id }, closedAt: null, ...hearing(message.author) },
        roomMarks: { none: { roomKey, OR: [{ muted: true }, ...(isAnnouncement ? [] : [nothingToAdd])] } },
      },
      select: { ...HOST_FIELDS, roomMarks: { where: { roomKey, toldAt: { gt: quietSince } }, select: { told: true } } },
    });
    if (members.length === 0) return;

    const told = members.filter(({ roomMarks: recent }) => isAnnouncement || recent.length === 0);
    const marksOf = (hosts: Host[]): object => ({ roomKey, accountId: { in: hosts.map(({ id }) => id) } });
    await roomMark.createMany({ data: members.map(({ id }) => ({ roomKey, accountId: id })), skipDuplicates: true });
    await roomMark.updateMany({ where: marksOf(members), data: { unread: true } });
    await roomMark.updateMany({ where: marksOf(told), data: { told: true, toldAt: now } });

    const content = {
      kind: isAnnouncement ? 'CLUB_ANNOUNCEMENT' : 'MESSAGE_RECEIVED',
      room: { ...room, name: room.kind === 'MATCH' ? `Match against ${message.author.username}` : name },
      message: { id: message.id, author: message.author, text: message.text },
    } as const;
    await this.notices.queue(
      told.map(({ id, username }) => ({ ...content, host: { id, username } })),
      tx,
    );
    tx.afterCommit(() => {
      for (const { id } of members) this.bus.publish(unreadTopic(id));
    });
  }

  private async store(roomKey: string, { id: accountId }: Host, read: number, muted?: boolean | null): Promise<void> {
    await this.database.transaction(async (tx) => {
      const version = await lockRoom(roomKey, 0, tx);
      const where = { roomKey_accountId: { roomKey, accountId } };
      const before = await tx.prisma.roomMark.findUnique({ where });
      const readThrough = Math.max(before?.readThrough ?? 0, Math.min(read, version));
      const unread = readThrough < version;
      const mark = { readThrough, unread, told: unread && Boolean(before?.told), muted: muted ?? undefined };
      await tx.prisma.roomMark.upsert({ where, create: { roomKey, accountId, ...mark }, update: mark });
    });
    this.bus.publish(unreadTopic(accountId));
  }
}
