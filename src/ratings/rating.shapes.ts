import { z } from 'zod';
import { Host, SoughtName } from '../accounts/account.shapes.js';
import { FormatCode } from '../catalogue/formats/format.shapes.js';
import { Seat } from '../matches/api/table.shapes.js';
import { connection, PageArgs } from '../platform/api/paging.js';
import { DateTime, Id, shape } from '../platform/api/shapes.js';
import { NEWCOMER, PROVISIONAL_ABOVE } from './glicko.js';

const strengthFields = {
  rating: z.int().describe(`Glicko-2, rounded. Everyone starts at ${NEWCOMER.rating}.`),
  deviation: z
    .int()
    .describe(`How unsure the rating is. It starts at ${NEWCOMER.deviation}, falls with play and grows while idle.`),
  provisional: z.boolean().describe(`Whether the deviation is above ${PROVISIONAL_ABOVE}.`),
};

const tallyFields = {
  wins: z.int().describe('Rated matches won.'),
  losses: z.int().describe('Rated matches lost.'),
  draws: z.int().describe('Rated matches drawn.'),
};

const stepFields = { ...strengthFields, change: z.int().describe('What the match added to the rating.') };
export type RatingStep = z.infer<z.ZodObject<typeof stepFields>>;

export const Rating = shape('Rating', "A Host's rating in one format, as it stands now.", {
  format: FormatCode,
  ...strengthFields,
  ...tallyFields,
});
export type Rating = z.infer<typeof Rating>;

export const HostRatings = z.array(Rating).describe('One for each format in which they have finished a rated match.');

export const Profile = shape('Profile', "What anyone may know of a Host's play.", {
  host: Host,
  since: DateTime.describe('When they signed up.'),
  ratings: HostRatings,
  ...tallyFields,
});
export type Profile = z.infer<typeof Profile>;

export const RatingChange = shape('RatingChange', "One Host's rating as a match left it.", {
  seat: Seat,
  ...stepFields,
});
export type RatingChange = z.infer<typeof RatingChange>;

export const RatingChanges = z
  .array(RatingChange)
  .describe('FIRST, then SECOND, from about a second after a rated match ends. Empty if no rating has changed.');

export const PastRating = shape('PastRating', "A Host's rating as one of their matches left it.", {
  format: FormatCode,
  ...stepFields,
  at: DateTime.describe('When the match was rated or, if the caller may not see it, the start of that day in UTC.'),
  matchId: Id.nullable().describe('Null if the caller may not see the match.'),
});
export type PastRating = z.infer<typeof PastRating>;

export const PastRatingConnection = connection('PastRating', PastRating, 'One page of a history, newest first.');

export const Standing = shape('Standing', 'A place on a leaderboard.', {
  rank: z.int().describe('From 1, counted through the pages as they were read.'),
  host: Host,
  ...strengthFields,
  ...tallyFields,
});
export type Standing = z.infer<typeof Standing>;

export const StandingConnection = connection(
  'Standing',
  Standing,
  'One page of a leaderboard: the settled ratings, highest first, and then the provisional ones.',
);

export const FormatPageArgs = PageArgs.extend({ format: FormatCode.nullish().describe('Standard, unless given.') });
export type FormatPageArgs = z.infer<typeof FormatPageArgs>;

export const RatingHistoryArgs = FormatPageArgs.extend({ username: SoughtName });
export type RatingHistoryArgs = z.infer<typeof RatingHistoryArgs>;
