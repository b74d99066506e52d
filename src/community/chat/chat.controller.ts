import { Get, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { z } from 'zod';
import { Access } from '../../accounts/auth/access.js';
import { CurrentCaller, type AuthenticatedRequest, type Caller } from '../../accounts/auth/caller.js';
import { CurrentRequest } from '../../matches/live/subscriptions.service.js';
import { AnswersEvents, EventStreams, LastEventId } from '../../platform/api/live/event-streams.js';
import { PathParam, QueryParams, RestController } from '../../platform/api/rest/decorators.js';
import { RoomName, RoomUpdate, SinceVersion, UnreadRooms, type RoomKind } from './chat.shapes.js';
import { LiveChat } from './live-chat.js';

@RestController('Chat')
export class ChatController {
  constructor(
    private readonly live: LiveChat,
    private readonly streams: EventStreams,
  ) {}

  @Access('chat')
  @Get('rooms/:kind/:id/updates')
  @AnswersEvents(RoomUpdate, "Follow a room's messages and erasures")
  async roomUpdated(
    @CurrentRequest() request: AuthenticatedRequest,
    @CurrentCaller() caller: Caller,
    @PathParam('kind', RoomName.shape.kind) kind: RoomKind,
    @PathParam('id', RoomName.shape.id) id: string,
    @QueryParams(SinceVersion) { sinceVersion }: z.infer<typeof SinceVersion>,
    @LastEventId() lastSeen: number | undefined,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const pushes = await this.live.followRoom(request, caller, { kind, id, sinceVersion: lastSeen ?? sinceVersion });
    await this.streams.send(reply, pushes, (update) => RoomUpdate.parse(update));
  }

  @Access('chat')
  @Get('me/unread-rooms/updates')
  @AnswersEvents(UnreadRooms, "Follow the caller's unread rooms. Each event is the whole list")
  async unreadRoomsUpdated(
    @CurrentRequest() request: AuthenticatedRequest,
    @CurrentCaller() caller: Caller,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    await this.streams.send(reply, this.live.followUnread(request, caller), (unread) => UnreadRooms.parse(unread));
  }
}
