import { z } from 'zod';
import { Host } from '../../accounts/account.shapes.js';
import { Result } from '../../matches/api/event.shapes.js';
import { Seat } from '../../matches/api/table.shapes.js';
import { DEFAULT_PAGE_SIZE, PageArgs, PageInfo } from '../../platform/api/paging.js';
import { Count, DateTime, enumShape, Id, shape } from '../../platform/api/shapes.js';

export const DAYS_KEPT = 30;

const FeedEntryKind = enumShape('FeedEntryKind', "What an entry of a Host's feed tells.", {
  MATCH_STARTED: 'A match of theirs began.',
  YOUR_MOVE: 'A match was handed over to them.',
  TIME_RUNNING_LOW: 'Their clock will soon run out.',
  MATCH_OVER: 'A match of theirs ended.',
  CHALLENGE_RECEIVED: 'Somebody challenged them by name.',
  CHALLENGE_DECLINED: 'A challenge of theirs was declined.',
  CHALLENGE_WITHDRAWN: 'A challenge made to them was withdrawn.',
  DRAW_OFFERED: 'An opponent offered them a draw.',
  DRAW_DECLINED: 'Their offer of a draw was declined.',
});

export const FeedEntry = shape('FeedEntry', 'Something that concerns the caller. Play may have moved on since.', {
  version: z.int().describe("From 1, without gaps, in the caller's own feed."),
  kind: FeedEntryKind,
  at: DateTime.describe('When it was written.'),
  opponent: Host.describe('The other Host of the match or challenge.'),
  matchId: Id.nullable().describe('Null for a challenge.'),
  matchVersion: z.int().nullable().describe('The version that the match was at.'),
  you: Seat.nullable().describe("The caller's seat in the match."),
  result: Result.nullable().describe('Only for MATCH_OVER.'),
  challengeId: Id.nullable().describe('Null for a match.'),
});
export type FeedEntry = z.infer<typeof FeedEntry> & { readonly hostId: string };

export const FeedPage = shape('FeedPage', `A stretch of the caller's feed. Entries are kept for ${DAYS_KEPT} days.`, {
  nodes: z.array(FeedEntry).describe('Oldest first.'),
  pageInfo: PageInfo,
  version: z.int().describe('The version that this brings the caller up to. Send it as `sinceVersion` to resume.'),
  missed: z
    .boolean()
    .describe('Whether entries that were asked for are no longer kept. If so, read the matches and challenges afresh.'),
});
export type FeedPage = z.infer<typeof FeedPage>;

export const FeedArgs = PageArgs.extend({
  sinceVersion: Count.nullish().describe('Only entries after this version; without it, all that are kept.'),
});
export type FeedArgs = z.infer<typeof FeedArgs>;

export const FollowFeedArgs = z.object({
  sinceVersion: Count.nullish().describe('Begin after this version; without it, with what happens from now on.'),
  first: PageArgs.shape.first.describe(`The most entries in one push: ${DEFAULT_PAGE_SIZE} unless stated.`),
});
export type FollowFeedArgs = z.infer<typeof FollowFeedArgs>;
