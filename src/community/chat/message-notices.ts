import { Injectable, type OnApplicationBootstrap, type OnModuleInit } from '@nestjs/common';
import type { Host } from '../../accounts/account.shapes.js';
import { HOST_FIELDS } from '../../accounts/hosts.service.js';
import { NoticesService } from '../../notifications/notices/notices.service.js';
import { Jobs } from '../../platform/background/jobs.js';
import { Bus } from '../../platform/bus/bus.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import { after, HOUR } from '../../platform/time/durations.js';
import { Time } from '../../platform/time/time.js';
import type { Message, RoomName } from './chat.shapes.js';
import { hearing } from './hearing.js';
import { matchRoomName, memberIdsOf } from './room-access.js';
import { keyOf, lockRoom, unreadTopic } from './room-keys.js';
import { NOT_ERASED, toMessage, WITH_AUTHOR } from './room-reader.js';

const QUEUE = 'message-notices';
const MEMBERS_AT_ONCE = 25;
const QUIET_AFTER_NOTICE = HOUR;

type NamedRoom = RoomName & { readonly name: string };

/** A job's data: the members who are still to be told of a message. */
interface Untold {
  readonly messageId: string;
  readonly room: NamedRoom;
  readonly memberIds: string[];
}

/**
 * Marks a new message as unread for a room's members, and sends the notices. A small room is told in the message's own
 * transaction. A large one is told a few members at a time, by jobs, so that it holds up nobody's move.
 */
@Injectable()
export class MessageNotices implements OnModuleInit, OnApplicationBootstrap {
  constructor(
    private readonly database: Database,
    private readonly notices: NoticesService,
    private readonly jobs: Jobs,
    private readonly bus: Bus,
    private readonly time: Time,
  ) {}

  onModuleInit(): Promise<void> {
    return this.jobs.declare(QUEUE, { retryLimit: 12, retryDelay: 5, retryBackoff: true });
  }

  onApplicationBootstrap(): void {
    this.jobs.work<Untold>(QUEUE, ({ data }) => this.goOn(data));
  }

  /** Call it under the room's lock. */
  async tellOf(message: Message, room: NamedRoom, tx: Queryable): Promise<void> {
    const memberIds = (await memberIdsOf(room, tx)).filter((id) => id !== message.author.id);
    if (memberIds.length <= MEMBERS_AT_ONCE) await this.tell(message, room, memberIds, tx);
    else await this.jobs.send(QUEUE, { messageId: message.id, room, memberIds } satisfies Untold, {}, tx);
  }

  /** A message that has been erased meanwhile is told no further. */
  private async goOn({ messageId: id, room, memberIds }: Untold): Promise<void> {
    for (let from = 0; from < memberIds.length; from += MEMBERS_AT_ONCE) {
      await this.database.transaction(async (tx) => {
        await lockRoom(keyOf(room), 0, tx);
        const row = await tx.prisma.message.findUnique({ where: { id, ...NOT_ERASED }, include: WITH_AUTHOR });
        if (row) await this.tell(toMessage(row), room, memberIds.slice(from, from + MEMBERS_AT_ONCE), tx);
      });
    }
  }

  /** Writes only for those to whom it is news, so a repeat tells nobody twice. */
  private async tell(message: Message, room: NamedRoom, memberIds: string[], tx: Queryable): Promise<void> {
    const { account, roomMark } = tx.prisma;
    const { id, author, text, number } = message;
    const roomKey = keyOf(room);
    const now = this.time.now();
    const members = await account.findMany({
      where: { id: { in: memberIds }, closedAt: null, ...hearing(author) },
      select: { ...HOST_FIELDS, roomMarks: { where: { roomKey } } },
    });

    const isAnnouncement = room.kind === 'ANNOUNCEMENTS';
    const newlyUnread: Host[] = [];
    const told: Host[] = [];
    for (const { roomMarks, ...host } of members) {
      const { muted = false, unread = false, readThrough = 0, toldOf = 0, toldAt = null } = roomMarks[0] ?? {};
      if (muted || readThrough >= number) continue;
      const isQuiet = toldOf > readThrough || (toldAt !== null && after(toldAt, QUIET_AFTER_NOTICE) > now);
      if (!unread) newlyUnread.push(host);
      if (isAnnouncement ? toldOf < number : !isQuiet) told.push(host);
    }

    const marksOf = (hosts: Host[]): object => ({ roomKey, accountId: { in: hosts.map((host) => host.id) } });
    if (newlyUnread.length > 0) {
      const data = newlyUnread.map((host) => ({ roomKey, accountId: host.id }));
      await roomMark.createMany({ data, skipDuplicates: true });
      await roomMark.updateMany({ where: marksOf(newlyUnread), data: { unread: true } });
      tx.afterCommit(() => {
        for (const host of newlyUnread) this.bus.publish(unreadTopic(host.id));
      });
    }
    if (told.length > 0) {
      await roomMark.updateMany({ where: marksOf(told), data: { toldOf: number, toldAt: now } });
      const kind = isAnnouncement ? 'CLUB_ANNOUNCEMENT' : 'MESSAGE_RECEIVED';
      const named = room.kind === 'MATCH' ? { ...room, name: matchRoomName(author) } : room;
      await this.notices.queue(
        told.map((host) => ({ kind, host, room: named, message: { id, author, text } })),
        tx,
      );
    }
  }
}
