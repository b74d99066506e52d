import { Parent, Resolver } from '@nestjs/graphql';
import { Access, holderOf } from '../../accounts/auth/access.js';
import { CurrentCaller, type AuthenticatedRequest, type Caller } from '../../accounts/auth/caller.js';
import { Match } from '../../matches/api/match.shapes.js';
import { CurrentRequest } from '../../matches/live/subscriptions.service.js';
import type { SeenMatch } from '../../matches/view/seen-match.js';
import { Arguments, GraphField, GraphSubscription, ResolverOf } from '../../platform/api/graphql/decorators.js';
import type { Pushes } from '../../platform/api/live/pushes.js';
import { PageArgs, type Page } from '../../platform/api/paging.js';
import { FollowRoomArgs, MessageConnection, RoomUpdate, UnreadRooms, type Message } from './chat.shapes.js';
import { LiveChat } from './live-chat.js';
import { RoomReader } from './room-reader.js';

@Resolver()
export class ChatResolver {
  constructor(private readonly live: LiveChat) {}

  @Access('chat')
  @GraphSubscription(
    RoomUpdate,
    "A room's messages and erasures: once at the start, then as they come. Each comes once.",
  )
  roomUpdated(
    @CurrentRequest() request: AuthenticatedRequest,
    @CurrentCaller() caller: Caller,
    @Arguments(FollowRoomArgs) args: FollowRoomArgs,
  ): Promise<Pushes<RoomUpdate>> {
    return this.live.followRoom(request, caller, args);
  }

  @Access('chat')
  @GraphSubscription(
    UnreadRooms,
    "The caller's unread rooms: at the start, and whenever one is added or read. A count may lag by half a minute.",
  )
  unreadRoomsUpdated(
    @CurrentRequest() request: AuthenticatedRequest,
    @CurrentCaller() caller: Caller,
  ): Pushes<UnreadRooms> {
    return this.live.followUnread(request, caller);
  }
}

@ResolverOf(Match)
export class MatchMessagesResolver {
  constructor(private readonly reader: RoomReader) {}

  @GraphField(
    MessageConnection,
    'What its two Hosts have written, oldest first. Empty for anyone else, and for a token without the scope `CHAT`.',
  )
  messages(
    @Parent() { id }: SeenMatch,
    @Arguments(PageArgs) args: PageArgs,
    @CurrentCaller() caller: Caller | null,
  ): Promise<Page<Message>> {
    return this.reader.page({ ...args, kind: 'MATCH', id }, holderOf(caller, 'chat'));
  }
}
