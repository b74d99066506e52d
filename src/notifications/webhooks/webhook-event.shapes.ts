import { z } from 'zod';
import { Host } from '../../accounts/account.shapes.js';
import { Result } from '../../matches/api/event.shapes.js';
import { Seat } from '../../matches/api/table.shapes.js';
import { Terms } from '../../matches/terms.js';
import { Id, shape } from '../../platform/api/shapes.js';
import { NoticeKind } from '../notices/notice.js';
import { EVENT_TYPES, TEST_EVENT_TYPE } from './bodies.js';

const Time = z.iso.datetime();

const NoticeMatch = shape('NoticeMatch', 'The match that a notice is about. It may have moved on since.', {
  id: Id,
  version: z.int().describe('The version that the notice tells of.'),
  you: Seat,
  deadline: Time.nullable().describe("In YOUR_MOVE and TIME_RUNNING_LOW, when the Host's time runs out."),
  result: Result.nullable().describe('Only in MATCH_OVER.'),
});

const NoticeChallenge = shape('NoticeChallenge', 'The challenge that a notice is about.', {
  id: Id,
  terms: Terms,
  expiresAt: Time.describe('When it expires, if it is still open.'),
});

const NoticeEvent = shape('NoticeEvent', 'Something that happened since the Host last acted, as they may see it.', {
  index: z.int().describe("Its place among the match's events."),
  version: z.int().describe('The version that it led to.'),
  type: z.string().describe('Such as `UPLOADED`.'),
  text: z.string().describe('As a sentence.'),
});

const named = { id: Id, name: z.string().describe('What it is called.') };

const NoticeMessage = shape('NoticeMessage', 'The message that a notice is about. It may have been erased since.', {
  id: Id,
  author: Host,
  text: z.string().describe('Plain text.'),
});

const NoticeRoom = shape('NoticeRoom', 'Where the message is.', {
  kind: z.string().describe('A `RoomKind`.'),
  ...named,
});

const NoticePairing = shape('NoticePairing', 'A decided pairing. After a ruling it comes again.', {
  round: z.int().describe('From 1.'),
  hosts: z.array(Host).describe('Who met.'),
  outcome: z.string().describe('A `PairingOutcome`.'),
  winner: Host.nullable().describe('Null for a draw, and if both forfeited.'),
});

const NoticePlace = shape('NoticePlace', "An entrant's place at the end.", {
  rank: z.int().describe('From 1.'),
  host: Host,
  points: z.number().describe('A win or a bye is 1, and a draw is a half.'),
});

export const WebhookEvent = shape(
  'WebhookEvent',
  'What a STANDARD webhook is sent, signed in the headers `webhook-id`, `webhook-timestamp` and `webhook-signature`.',
  {
    type: z.enum([...Object.values(EVENT_TYPES), TEST_EVENT_TYPE]).describe('Types may be added.'),
    timestamp: Time.describe('When it happened.'),
    data: z
      .object({
        kind: NoticeKind.optional().describe('Absent from a test call.'),
        host: Host.describe('Whom it is for.'),
        opponent: Host.optional().describe('In a notice about a match or a challenge.'),
        match: NoticeMatch.optional(),
        challenge: NoticeChallenge.optional(),
        room: NoticeRoom.optional(),
        message: NoticeMessage.optional(),
        club: shape('NoticeClub', 'The club whose result it is.', named).optional(),
        tournament: shape('NoticeTournament', 'The tournament that a notice is about.', named).optional(),
        pairing: NoticePairing.optional(),
        standings: z.array(NoticePlace).optional().describe('In CLUB_TOURNAMENT_OVER.'),
        events: z.array(NoticeEvent).optional().describe('In YOUR_MOVE and MATCH_OVER.'),
        text: z.string().describe('A headline for people.'),
        url: z.string().describe('The page of what it is about.'),
      })
      .describe('The notice.'),
  },
);
