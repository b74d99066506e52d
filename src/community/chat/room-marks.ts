import { Injectable } from '@nestjs/common';
import type { Host } from '../../accounts/account.shapes.js';
import { Bus } from '../../platform/bus/bus.js';
import { Database } from '../../platform/database/database.js';
import { MAX_UNREAD_ROOMS, type MarkRoomInput, type Room } from './chat.shapes.js';
import { requireAccess } from './room-access.js';
import { keyOf, lockRoom, roomWithKey, unreadTopic } from './room-keys.js';
import { RoomReader } from './room-reader.js';

/** What each Host has read. A mark changes only under its room's lock. */
@Injectable()
export class RoomMarks {
  constructor(
    private readonly database: Database,
    private readonly reader: RoomReader,
    private readonly bus: Bus,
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

  private async store(roomKey: string, { id: accountId }: Host, read: number, muted?: boolean | null): Promise<void> {
    await this.database.transaction(async (tx) => {
      const version = await lockRoom(roomKey, 0, tx);
      const where = { roomKey_accountId: { roomKey, accountId } };
      const before = await tx.prisma.roomMark.findUnique({ where });
      const readThrough = Math.max(before?.readThrough ?? 0, Math.min(read, version));
      const mark = { readThrough, unread: readThrough < version, muted: muted ?? undefined };
      await tx.prisma.roomMark.upsert({ where, create: { roomKey, accountId, ...mark }, update: mark });
    });
    this.bus.publish(unreadTopic(accountId));
  }
}
