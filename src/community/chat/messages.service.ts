import { Injectable } from '@nestjs/common';
import { lockCaller } from '../../accounts/account-lock.js';
import type { Host } from '../../accounts/account.shapes.js';
import type { Caller } from '../../accounts/auth/caller.js';
import { Throttle } from '../../accounts/auth/throttle.js';
import { Bus } from '../../platform/bus/bus.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import { ApiError, invalidField, notFound } from '../../platform/errors.js';
import { DAY, MINUTE } from '../../platform/time/durations.js';
import { Time } from '../../platform/time/time.js';
import type { Message, RoomName, SendToRoomInput } from './chat.shapes.js';
import { MessageNotices } from './message-notices.js';
import { accessTo, requireAccess } from './room-access.js';
import { keyOf, lockRoom, roomTopic, roomWithKey } from './room-keys.js';
import { NOT_ERASED, RoomReader, toMessage, WITH_AUTHOR } from './room-reader.js';

/** Sends and erases messages. The lock order is: the author's account, then the room. */
@Injectable()
export class MessagesService {
  constructor(
    private readonly database: Database,
    private readonly reader: RoomReader,
    private readonly notices: MessageNotices,
    private readonly throttle: Throttle,
    private readonly bus: Bus,
    private readonly time: Time,
  ) {}

  send(author: Caller, { text, creationKey, ...room }: SendToRoomInput): Promise<Message> {
    const roomKey = keyOf(room);
    return this.database.transaction(async (tx) => {
      await lockCaller(author, tx);
      // First, so that a club which closes meanwhile is not written to.
      await lockRoom(roomKey, 0, tx);
      const access = await requireAccess(room, author, tx);
      const sent =
        creationKey &&
        (await tx.prisma.message.findFirst({ where: { authorId: author.id, creationKey }, include: WITH_AUTHOR }));
      if (sent) {
        if (sent.roomKey === roomKey && (sent.text ?? text) === text) return toMessage(sent);
        throw invalidField('creationKey', 'It belongs to another message.');
      }
      const refusal = await this.reader.whyNoWriting(room, access, author, tx);
      if (refusal) throw new ApiError('FORBIDDEN', refusal);
      await this.countAgainstLimits(room, author, tx);

      const number = await this.raise(roomKey, tx);
      const data = {
        roomKey,
        number,
        changed: number,
        authorId: author.id,
        text,
        creationKey,
        sentAt: this.time.now(),
      };
      const message = toMessage(await tx.prisma.message.create({ data, include: WITH_AUTHOR }));
      await this.notices.tellOf(message, { ...room, name: access.name }, tx);
      return message;
    });
  }

  /** By its author, even one who has left the room, or by the room's organiser. */
  eraseAs(host: Host, id: string): Promise<true> {
    return this.database.transaction(async (tx) => {
      const message = await tx.prisma.message.findUnique({ where: { id } });
      if (message?.authorId !== host.id) {
        const access = message && (await accessTo(roomWithKey(message.roomKey), host, tx));
        if (!access) throw notFound('message');
        if (!access.isOrganiser) throw new ApiError('FORBIDDEN', 'Only its author or an organiser can erase it.');
      }
      await this.erase(message, tx);
      return true as const;
    });
  }

  /** Returns false if it was erased already. */
  async erase({ id, roomKey }: { id: string; roomKey: string }, tx: Queryable): Promise<boolean> {
    await lockRoom(roomKey, 0, tx);
    const where = { id, ...NOT_ERASED };
    if ((await tx.prisma.message.count({ where })) === 0) return false;
    await tx.prisma.message.updateMany({ where, data: { text: null, changed: await this.raise(roomKey, tx) } });
    return true;
  }

  private async countAgainstLimits({ kind, id }: RoomName, author: Host, tx: Queryable): Promise<void> {
    const limits = [
      { key: `messages-minute ${author.id}`, max: 20, window: MINUTE },
      { key: `messages-day ${author.id}`, max: 1000, window: DAY },
    ];
    await this.throttle.count(limits, 'Too many messages.', tx);
    if (kind !== 'ANNOUNCEMENTS') return;
    const limit = { key: `announcements ${id}`, max: 5, window: DAY };
    await this.throttle.count([limit], `A club may make ${limit.max} announcements a day.`, tx);
  }

  private raise(roomKey: string, tx: Queryable): Promise<number> {
    tx.afterCommit(() => {
      this.bus.publish(roomTopic(roomKey));
    });
    return lockRoom(roomKey, 1, tx);
  }
}
