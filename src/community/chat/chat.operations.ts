import { holderOf } from '../../accounts/auth/access.js';
import type { Caller } from '../../accounts/auth/caller.js';
import { FieldRoute, Mutation, Operations, Query } from '../../accounts/operation.js';
import { MatchesService } from '../../matches/matches.service.js';
import { PageArgs, type Page } from '../../platform/api/paging.js';
import { Done, Id } from '../../platform/api/shapes.js';
import {
  MarkRoomInput,
  Message,
  MessageConnection,
  Room,
  RoomMessagesArgs,
  RoomName,
  SendMessageInput,
  SendToRoomInput,
  UnreadRooms,
} from './chat.shapes.js';
import { MessagesService } from './messages.service.js';
import { RoomMarks } from './room-marks.js';
import { RoomReader } from './room-reader.js';

@Operations('Chat')
export class ChatOperations {
  constructor(
    private readonly reader: RoomReader,
    private readonly messages: MessagesService,
    private readonly marks: RoomMarks,
    private readonly matches: MatchesService,
  ) {}

  @Query({
    access: 'chat',
    route: 'GET rooms/:kind/:id',
    args: RoomName,
    output: Room.nullable(),
    description: 'A room, if the caller is in it.',
  })
  room(room: RoomName, caller: Caller): Promise<Room | null> {
    return this.reader.find(room, caller);
  }

  @Query({
    access: 'chat',
    route: 'GET rooms/:kind/:id/messages',
    args: RoomMessagesArgs,
    output: MessageConnection,
    description: "A room's messages. There are none for a caller who is not in it.",
  })
  roomMessages(args: RoomMessagesArgs, caller: Caller): Promise<Page<Message>> {
    return this.reader.page(args, caller);
  }

  @FieldRoute({
    access: 'viewer',
    route: 'GET matches/:id/messages',
    args: PageArgs.extend({ id: Id }),
    output: MessageConnection,
    description: 'What its two Hosts have written. Empty for anyone else, and for a token without the scope `CHAT`.',
  })
  async matchMessages(args: PageArgs & { id: string }, caller: Caller | null): Promise<Page<Message>> {
    await this.matches.require(args.id, caller);
    return this.reader.page({ ...args, kind: 'MATCH' }, holderOf(caller, 'chat'));
  }

  @Query({
    access: 'chat',
    route: 'GET me/unread-rooms',
    output: UnreadRooms,
    description: "The caller's rooms that have unread messages, but for those that they have muted.",
  })
  async unreadRooms(caller: Caller): Promise<UnreadRooms> {
    return { rooms: await this.marks.unreadBy(caller) };
  }

  @Mutation({
    access: 'chat',
    route: 'POST matches/:id/messages',
    input: SendMessageInput,
    output: Message,
    description: "Writes to the caller's opponent. It raises no version of the match.",
    rest: { status: 201, params: { id: 'matchId' }, body: 'SendMessageBody' },
  })
  sendMessage({ matchId, ...input }: SendMessageInput, caller: Caller): Promise<Message> {
    return this.messages.send(caller, { ...input, kind: 'MATCH', id: matchId });
  }

  @Mutation({
    access: 'chat',
    route: 'POST rooms/:kind/:id/messages',
    input: SendToRoomInput,
    output: Message,
    description: 'Writes in a room that the caller is in.',
    rest: { status: 201, body: 'SendToRoomBody' },
  })
  sendToRoom(input: SendToRoomInput, caller: Caller): Promise<Message> {
    return this.messages.send(caller, input);
  }

  @Mutation({
    access: 'chat',
    route: 'PATCH rooms/:kind/:id',
    input: MarkRoomInput,
    output: Room,
    description: 'Marks a room as read, or mutes it, on all devices of the caller.',
    rest: { body: 'MarkRoomBody' },
  })
  markRoom(input: MarkRoomInput, caller: Caller): Promise<Room> {
    return this.marks.set(caller, input);
  }

  @Mutation({
    access: 'chat',
    route: 'DELETE messages/:id',
    args: { id: Id },
    output: Done,
    description: "Erases a message of the caller's, or any in a tournament or club that they organise.",
  })
  eraseMessage({ id }: { id: string }, caller: Caller): Promise<true> {
    return this.messages.eraseAs(caller, id);
  }
}
