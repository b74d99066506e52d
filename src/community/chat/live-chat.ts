import { Injectable } from '@nestjs/common';
import { isDeepStrictEqual } from 'node:util';
import type { AuthenticatedRequest, Caller } from '../../accounts/auth/caller.js';
import type { Reader, Subscription } from '../../matches/live/subscription.js';
import { SubscriptionsService } from '../../matches/live/subscriptions.service.js';
import type { Pushes } from '../../platform/api/live/pushes.js';
import { FairQueue } from '../../platform/pacing/fair-queue.js';
import type { FollowRoomArgs, Room, RoomUpdate, UnreadRooms } from './chat.shapes.js';
import { keyOf, roomTopic, unreadTopic } from './room-keys.js';
import { RoomMarks } from './room-marks.js';
import { RoomReader } from './room-reader.js';

/** An event stream numbers its events. Each push is whole, so there is nothing to resume from. */
type NumberedUnread = UnreadRooms & { version: number };

/** Chat's subscriptions, for sockets and event streams alike. The first push comes at once. */
@Injectable()
export class LiveChat {
  /** Each subscriber's read is their own, so those of a crowded room must not fill the queue for the database. */
  private readonly reads = new FairQueue({ atOnce: 2, perKey: 1 });

  constructor(
    private readonly reader: RoomReader,
    private readonly marks: RoomMarks,
    private readonly subscriptions: SubscriptionsService,
  ) {}

  /** Each read asks again whether the caller is in the room, and ends the subscription if not. */
  async followRoom(
    request: AuthenticatedRequest,
    caller: Caller,
    { sinceVersion, ...room }: FollowRoomArgs,
  ): Promise<Pushes<RoomUpdate>> {
    const { version: now } = await this.reader.changes(room, caller, sinceVersion);
    const key = keyOf(room);
    const subscription: Subscription<RoomUpdate> = this.subscriptions.open<RoomUpdate>(
      request,
      roomTopic(key),
      async (last) => {
        const since = last?.version ?? sinceVersion ?? now;
        const { more, ...update } = await this.reads.run(key, () => this.reader.changes(room, caller, since));
        if (more) subscription.markDirty();
        return last && update.messages.length + update.erasedIds.length === 0 ? null : update;
      },
    );
    return subscription;
  }

  followUnread(request: AuthenticatedRequest, caller: Caller): Pushes<NumberedUnread> {
    const read: Reader<NumberedUnread> = async (last) => {
      const rooms = await this.reads.run('unread', () => this.marks.unreadBy(caller));
      if (last && isDeepStrictEqual(countsOf(last.rooms), countsOf(rooms))) return null;
      return { rooms, version: (last?.version ?? 0) + 1 };
    };
    return this.subscriptions.open(request, unreadTopic(caller.id), read, 'unread');
  }
}

function countsOf(rooms: Room[]): [string, number][] {
  return rooms.map((room) => [keyOf(room), room.unread]);
}
