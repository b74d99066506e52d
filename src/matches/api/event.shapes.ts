import { z } from 'zod';
import { Trigger } from '../../catalogue/cards/card.shapes.js';
import type { EventType } from '../../engine/index.js';
import { connection, PageArgs } from '../../platform/api/paging.js';
import { Count, enumShape, shape } from '../../platform/api/shapes.js';
import { File, Seat } from './table.shapes.js';

export const EVENTS_PER_PAGE = 1000;

export const Result = shape('Result', 'How a match ended.', {
  winner: Seat.nullable().describe('Null for a draw and for an abort.'),
  reason: enumShape('ResultReason', 'Why a match ended.', {
    SYSTEM_DOWN: "The loser's System Points reached 0.",
    CONCEDED: 'The loser conceded.',
    TIMED_OUT: "The loser's bank ran out.",
    DRAW_AGREED: 'The Hosts agreed to a draw.',
    ABORTED: 'It does not count: an admin ended it, or it was unrated and a Host never played.',
  }),
});

const MatchEventType = enumShape<EventType>('MatchEventType', 'What happened, and which facts tell of it.', {
  TURN_STARTED: 'Turn number `amount` began, for `seat`.',
  DREW: '`seat` drew `amount` cards. Only they are told the `cards`.',
  DRAW_MISSED: '`seat` had to draw from an empty Directory. DAMAGED follows.',
  UPLOADED: '`seat` uploaded `cards`.',
  ACTIVATED: '`seat` activated `source` on `targets`, Buffering `cards` to pay.',
  ATTACKED: '`seat` attacked with `cards`.',
  BLOCKED: '`seat` blocked `cards` with `source`.',
  TRIGGERED: "`trigger` started a Process of `seat`'s `source`.",
  RESOLVING: "`seat`'s Input `source` began to resolve.",
  RESOLVED: "`seat`'s Input `source` went to the Recycle Bin.",
  CANCELLED: "`source` Cancelled `seat`'s `cards`.",
  HAD_NO_EFFECT: "An operation of `seat`'s `source` did nothing.",
  DAMAGED: '`seat` took `amount` Critical Damage from `cards`, leaving `systemPoints`.',
  RESTORED: '`cards` restored `amount` System Points to `seat`, making `systemPoints`.',
  TERMINATED: "`source` Terminated `seat`'s `cards`. Without a `source`, the attack did.",
  BUFFERED: "`source` Buffered `cards` to `seat`'s Hand.",
  ARCHIVED: "`source` Archived `seat`'s `cards`.",
  DELETED: '`source` made `seat` Delete `cards`.',
  FREED: '`seat` sent `cards` to the Recycle Bin to free Memory.',
  MEMORY_CHANGED: "`source` gave `seat`'s `cards` `amount` Memory this turn.",
  CHANGES_ENDED: "This turn's changes to the Memory of `seat`'s `cards` ended.",
  MATCH_ENDED: 'The match ended with `result`. `seat` is who lost or ended it.',
});

export const MatchEvent = shape(
  'MatchEvent',
  'Something that happened. Beside its sentence it carries its type and its facts, so that a client can animate or translate it.',
  {
    index: z.int().describe('From 0, the same for every viewer.'),
    version: z.int().describe('The version that it led to.'),
    text: z.string().describe('As a sentence.'),
    type: MatchEventType,
    seat: Seat.nullable().describe('Who did it, or whose cards or System Points were acted on.'),
    source: File.nullable().describe('The card that did it.'),
    cards: z.array(File).describe('The cards that it concerns.'),
    targets: z.array(File).describe("An activated Input's targets."),
    amount: z.int().nullable().describe('How many, or how much.'),
    systemPoints: z.int().nullable().describe('What `seat` has afterwards.'),
    trigger: Trigger.nullable(),
    result: Result.nullable(),
  },
);
export type MatchEvent = z.infer<typeof MatchEvent>;

export const MatchEventConnection = connection('MatchEvent', MatchEvent, 'One page of events, oldest first.');

export const EventArgs = PageArgs.extend({
  sinceVersion: Count.nullish().describe('Only what happened after this version.'),
  first: z
    .int()
    .min(1)
    .max(EVENTS_PER_PAGE)
    .nullish()
    .describe(`How many to give: at most ${EVENTS_PER_PAGE}, the default.`),
});
export type EventArgs = z.infer<typeof EventArgs>;
