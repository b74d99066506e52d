import { z } from 'zod';
import { Host } from '../../accounts/account.shapes.js';
import { connection, PageArgs } from '../../platform/api/paging.js';
import { Count, CreationKey, DateTime, enumShape, Id, inputShape, shape } from '../../platform/api/shapes.js';

const MAX_LENGTH = 2000;
const MAX_LINES = 40;
export const MAX_UNREAD_COUNTED = 100;
export const MAX_UNREAD_ROOMS = 50;

export const RoomKind = enumShape('RoomKind', 'Who is in a room.', {
  MATCH: 'The two Hosts of a match.',
  SPECTATORS: 'Whoever watches a public match. It is closed to its two Hosts until the match is over.',
  TOURNAMENT: 'The organiser and the entrants of a tournament.',
  CLUB: 'The members of a club.',
  ANNOUNCEMENTS: 'The members of a club, of whom only the organisers write.',
});
export type RoomKind = z.infer<typeof RoomKind>;

const roomFields = { kind: RoomKind, id: Id.describe("The id of the room's match, tournament or club.") };

export const RoomName = z.object(roomFields);
export type RoomName = z.infer<typeof RoomName>;

export const Message = shape('Message', "Something that a Host wrote in a room. It is no part of a match's log.", {
  id: Id,
  author: Host,
  text: z.string().describe('Plain text: never read it as markup.'),
  sentAt: DateTime.describe('When it was sent.'),
  number: z.int().describe('The version of its room that it made.'),
});
export type Message = z.infer<typeof Message>;

export const MessageConnection = connection(
  'Message',
  Message,
  'One page of messages, without those of Hosts who are suspended, or whom the caller has muted or blocked.',
);

export const Room = shape('Room', 'A place to chat, as the caller has it.', {
  ...roomFields,
  name: z.string().describe("That of its tournament or club, or the match's Hosts."),
  version: z.int().describe("Each message and each erasure raises it. It is not a match's version."),
  readThrough: z.int().describe('The version up to which the caller has read.'),
  unread: z.int().describe(`How many messages of others came after that, up to ${MAX_UNREAD_COUNTED}.`),
  muted: z.boolean().describe('Whether the caller has switched off its notices and its place in `unreadRooms`.'),
  whyNoWriting: z.string().nullable().describe('A sentence, if the caller cannot write here now.'),
  erasesAny: z.boolean().describe("Whether the caller may erase others' messages, as its organiser."),
});
export type Room = z.infer<typeof Room>;

export const UnreadRooms = shape('UnreadRooms', 'Where the caller has something to read.', {
  rooms: z.array(Room).describe(`Up to ${MAX_UNREAD_ROOMS}.`),
});
export type UnreadRooms = z.infer<typeof UnreadRooms>;

export const RoomUpdate = shape('RoomUpdate', 'What has changed in a room.', {
  version: z.int().describe('The version that this brings the caller up to. Send it as `sinceVersion` to resume.'),
  messages: z.array(Message).describe('The new ones, oldest first.'),
  erasedIds: z.array(Id).describe('Messages to show no longer.'),
});
export type RoomUpdate = z.infer<typeof RoomUpdate>;

export const RoomMessagesArgs = PageArgs.extend({
  ...roomFields,
  newestFirst: z.boolean().nullish().describe('Unless it is true, the oldest come first.'),
});
export type RoomMessagesArgs = z.infer<typeof RoomMessagesArgs>;

export const SinceVersion = z.object({
  sinceVersion: Count.nullish().describe('Begin after this version; without it, with what happens from now on.'),
});

export const FollowRoomArgs = SinceVersion.extend(roomFields);
export type FollowRoomArgs = z.infer<typeof FollowRoomArgs>;

const text = z
  .string()
  .overwrite((written) => written.replace(/\r\n?|[\p{Zl}\p{Zp}]/gu, '\n'))
  .trim()
  .min(1, 'Write something first')
  .max(MAX_LENGTH, `Use at most ${MAX_LENGTH} characters`)
  .refine((written) => written.split('\n').length <= MAX_LINES, `Use at most ${MAX_LINES} lines`)
  .refine((written) => !/(?![\n\t])\p{Cc}/u.test(written), 'Leave out control characters')
  .describe(`Plain text, of up to ${MAX_LENGTH} characters and ${MAX_LINES} lines.`);

export const SendMessageInput = inputShape('SendMessageInput', 'A message to an opponent.', {
  matchId: Id.describe("A match of the caller's, running or finished."),
  text,
  creationKey: CreationKey,
});
export type SendMessageInput = z.infer<typeof SendMessageInput>;

export const SendToRoomInput = inputShape('SendToRoomInput', 'A message to a room.', {
  ...roomFields,
  text,
  creationKey: CreationKey,
});
export type SendToRoomInput = z.infer<typeof SendToRoomInput>;

export const MarkRoomInput = inputShape('MarkRoomInput', 'A field left out stays as it is.', {
  ...roomFields,
  readThrough: Count.nullish().describe('The version up to which the caller has read. It never goes back.'),
  muted: Room.shape.muted.nullish(),
});
export type MarkRoomInput = z.infer<typeof MarkRoomInput>;
