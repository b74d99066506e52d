import { z } from 'zod';
import { Host, SoughtName } from '../../accounts/account.shapes.js';
import { connection, PageArgs } from '../../platform/api/paging.js';
import { Count, DateTime, enumShape, Id, shape } from '../../platform/api/shapes.js';
import { Terms } from '../terms.js';
import type { SeenMatch } from '../view/seen-match.js';
import { Orders } from './action.shapes.js';
import { Result } from './event.shapes.js';
import { Seat, tableFields } from './table.shapes.js';

export const MatchStatus = enumShape('MatchStatus', 'Whether a match goes on.', {
  ACTIVE: 'A Host is asked.',
  FINISHED: 'It has a result.',
});

const HostClock = shape('HostClock', "One Host's time in a match.", {
  seat: Seat,
  secondsLeft: z.number().describe('What their bank holds as this is read.'),
  running: z.boolean().describe('Whether the bank is running: they are asked, and nothing pauses it.'),
  pausedUntil: DateTime.nullable().describe("If the match's tournament is paused, when that ends at the latest."),
  weekendUntil: DateTime.nullable().describe('If it is their weekend and the terms pause for it, when it ends.'),
  secondsGiven: z.int().describe('How much time their opponent has given them in this match.'),
  vacationUntil: DateTime.nullable().describe('If they are on vacation, when it ends at the latest.'),
});

/** What needs no replay. */
export const Match = shape(
  'Match',
  'A match as the caller may see it now. A private match does not exist for outsiders. Lists are cheapest without the table, the events and the seed, which take a replay.',
  {
    id: Id,
    version: z
      .int()
      .describe('How many actions the log holds, from 0: standing orders, concessions and time-outs count too.'),
    status: MatchStatus,
    you: Seat.nullable().describe("The caller's seat; null for a spectator."),
    hosts: z.array(Host).describe('FIRST, then SECOND.'),
    awaiting: Seat.nullable().describe('Who is asked; null once finished.'),
    deadline: DateTime.nullable().describe(
      'When the bank of the Host who is asked runs out, vacation and weekends included. Null while the hard bot thinks.',
    ),
    result: Result.nullable().describe('Null until it is finished.'),
    terms: Terms,
    release: z
      .int()
      .describe(
        "The catalogue release whose cards it is played with, for good. A draft match lays the draft's over them.",
      ),
    clocks: z.array(HostClock).describe('FIRST, then SECOND.'),
    drawOffer: Seat.nullable().describe('Who offers a draw. It stands until the other Host answers it or plays on.'),
    mayOfferDraw: z
      .boolean()
      .describe(
        'Whether the caller may make a new offer: not to the bot, nor twice at one version, nor while one stands.',
      ),
    whyAborted: z.string().nullable().describe('For its Hosts, a sentence, if it was aborted and the cause is known.'),
    orders: Orders.nullable().describe("The caller's own; null for a spectator."),
    seedCommitment: z.string().describe('SHA-256 of the seed in hex, as the challenge published it.'),
    startedAt: DateTime.describe('When it started.'),
    finishedAt: DateTime.nullable().describe('When it ended.'),
  },
);
export type Match = z.infer<typeof Match>;

export const Seed = z.string().nullable().describe('In hex; null until the match is finished, and if it was aborted.');

export const LastActedAt = z
  .int()
  .nullable()
  .describe("The version that the caller's last own action led to: give it to `events` for what has happened since.");

export const CanTakeBack = z.boolean().describe('Whether `takeBack` would be allowed now.');

/** REST's answer, since it cannot be asked for some fields only. */
export const MatchWithTable = shape('MatchWithTable', 'A match with its table, as the caller may see it now.', {
  ...Match.shape,
  ...tableFields,
  seed: Seed,
  canTakeBack: CanTakeBack,
});
export type MatchWithTable = z.infer<typeof MatchWithTable>;

/** For an operation whose REST form answers with the table too. */
export const ANSWER_WITH_TABLE = { shape: MatchWithTable, from: (match: SeenMatch) => match.withTable() };

export const PastVersion = Count.describe('From 0.');

export const MatchConnection = connection(
  'Match',
  Match.nullable(),
  'One page of matches. A node is null only where its replay failed, so that one broken match cannot take a list with it.',
);

export const OwnMatchesArgs = PageArgs.extend({
  status: MatchStatus.nullish().describe('Only those of this status.'),
  yourMove: z.boolean().nullish().describe('Only those that await the caller or, if false, only those that do not.'),
  opponent: SoughtName.nullish().describe('Only those against the Host with this name.'),
});
export type OwnMatchesArgs = z.infer<typeof OwnMatchesArgs>;

export const HeadToHead = shape('HeadToHead', "The caller's matches against one Host, without the aborted ones.", {
  won: z.int().describe('By the caller.'),
  lost: z.int().describe('By the caller.'),
  drawn: z.int().describe('By agreement.'),
  running: z.int().describe('Not finished yet.'),
});
export type HeadToHead = z.infer<typeof HeadToHead>;

export const PublicMatchesArgs = PageArgs.extend({
  status: OwnMatchesArgs.shape.status,
  host: SoughtName.nullish().describe('Only those of the Host with this name.'),
});
export type PublicMatchesArgs = z.infer<typeof PublicMatchesArgs>;
