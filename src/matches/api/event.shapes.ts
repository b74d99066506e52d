import { z } from 'zod';
import { Trigger } from '../../catalogue/cards/behaviour.shapes.js';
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
  UPLOADED: '`seat` uploaded `cards`, or `source` did for them.',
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
  COMMAND_RUN: '`seat` ran Command number `amount` of `source`, Buffering `cards` to pay.',
  COST_UNPAID: "The cost in the text of `seat`'s Input `source` was not paid, so it went to the Recycle Bin.",
  MODE_CHOSEN: '`seat` chose mode number `amount` of `source`.',
  DECLINED: '`seat` said no to a "you may" of `source`.',
  CARDS_CHOSEN: '`seat` picked `cards` for later steps of `source`. Only they are told of hidden ones.',
  REVEALED: "`seat`'s `source` revealed `cards`. Only the two Hosts are told which.",
  LOOKED_AT: '`source` showed `cards` to `seat`. Only they are told which.',
  FETCHED:
    "`source` Buffered `amount` cards from `seat`'s Directory. The `cards` are told to them, and to a Host who was shown them.",
  PUT_ON_BOTTOM: "`seat`'s `source` put whatever it found on the bottom of its Directory.",
  SHUFFLED: "`source` shuffled `seat`'s Directory.",
  CONTROL_TAKEN: "`source` moved `cards` to `seat`'s Desktop.",
  CREATED: "`source` created `cards` on `seat`'s Desktop.",
  COUNTERS_PUT: "`source` put `amount` counters on each of `seat`'s `cards`.",
  COUNTERS_REMOVED: "`source` removed up to `amount` counters from each of `seat`'s `cards`.",
  GIVEN: "`source` gave `seat`'s `cards` a change, which the table shows.",
  GIVEN_ENDED: "What `seat`'s `cards` were given for a time ended.",
  ATTACHED: "`source` was attached to `seat`'s `cards`.",
  DETACHED: "`source` left the Desktop, so the `cards` attached to it went to `seat`'s Recycle Bin.",
  RETURNED: "`source` left the Desktop, so the `cards` that it kept in the Archive returned to `seat`'s Desktop.",
  SURVIVED: "`seat`'s `cards` survived their first Termination this turn.",
  PREVENTION_ADDED: '`source` will prevent `amount` more Critical Damage to `seat` this turn, or all if that is null.',
  DAMAGE_PREVENTED: '`amount` Critical Damage to `seat` was prevented.',
  TAKEN_BACK: '`seat` took back all that happened after version `amount`, so the table is as it was then.',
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
    .describe(
      `How many to give: at most ${EVENTS_PER_PAGE}, the default. Fewer come if their cards would be very large.`,
    ),
});
export type EventArgs = z.infer<typeof EventArgs>;
