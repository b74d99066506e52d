import { z } from 'zod';
import { Host } from '../../accounts/account.shapes.js';
import { FormatCode } from '../../catalogue/formats/format.shapes.js';
import { CreateWebhookInput } from '../../notifications/webhooks/webhook.shapes.js';
import { connection, PageArgs } from '../../platform/api/paging.js';
import { CreationKey, DateTime, enumShape, Id, inputShape, line, shape } from '../../platform/api/shapes.js';

export const MAX_MEMBERS = 1000;
export const MAX_CLUBS = 30;

export const ClubRole = enumShape('ClubRole', "A Host's part in a club.", {
  MEMBER: 'They read it, chat in it and enter its tournaments.',
  ORGANISER: 'They also run it.',
  REMOVED: 'They are no member, and cannot join until an organiser allows it.',
});
export type ClubRole = z.infer<typeof ClubRole>;

const choices = {
  name: line(80).describe('Up to 80 characters. It need not be unique.'),
  description: z.string().trim().max(4000).describe('Plain text, of up to 4000 characters.'),
  open: z
    .boolean()
    .describe('Whether it is listed, and anyone may join it and see its members. If not, joining takes its code.'),
};

export const Club = shape('Club', 'A club, as anyone who has its id may see it.', {
  id: Id,
  ...choices,
  memberCount: z.int().describe('Its organisers included.'),
  createdAt: DateTime.describe('When it was founded.'),
  role: ClubRole.nullable().describe("The caller's. Null for a token without the scope `CLUBS`."),
  joinCode: z.string().nullable().describe('Only for its organisers. The join link is `/clubs/ID#CODE`.'),
});
export type Club = z.infer<typeof Club>;

export const ClubConnection = connection('Club', Club, 'One page of clubs, newest first.');

export const ClubMember = shape('ClubMember', 'A Host in a club.', {
  host: Host,
  role: ClubRole,
  since: DateTime.describe('When they joined.'),
});
export type ClubMember = z.infer<typeof ClubMember>;

export const ClubMemberConnection = connection('ClubMember', ClubMember, 'One page of members, newest first.');

export const ClubStanding = shape('ClubStanding', "A member's place on their club's leaderboard.", {
  rank: z.int().describe('From 1, and never shared.'),
  host: Host,
  points: z.number().describe("From pairings of two in the club's tournaments: 1 for a win, and a half for a draw."),
  wins: z.int().describe('Such pairings won.'),
  draws: z.int().describe('Such pairings drawn.'),
  losses: z.int().describe('Such pairings lost or forfeited.'),
  rating: z.int().nullable().describe('Their rating on this server, if they have one.'),
  provisional: z.boolean().describe('Whether that rating is still unsure.'),
});
export type ClubStanding = z.infer<typeof ClubStanding>;

export const ClubStandingConnection = connection('ClubStanding', ClubStanding, "One page of a club's leaderboard.");

const clubId = Id.describe('The club.');

export const ClubPageArgs = PageArgs.extend({ clubId });
export type ClubPageArgs = z.infer<typeof ClubPageArgs>;

export const ClubMembersArgs = ClubPageArgs.extend({
  role: ClubRole.nullish().describe('Only those with this role. Only organisers can list the removed.'),
});
export type ClubMembersArgs = z.infer<typeof ClubMembersArgs>;

export const ClubLeaderboardArgs = ClubPageArgs.extend({
  format: FormatCode.nullish().describe('Standard, unless given.'),
  order: enumShape('ClubLeaderboardOrder', "What a club's leaderboard is ranked by.", {
    POINTS: 'Points, then fewest losses, then rating.',
    RATING: 'Rating, with provisional ones last, then points.',
  })
    .nullish()
    .describe('POINTS unless given.'),
});
export type ClubLeaderboardArgs = z.infer<typeof ClubLeaderboardArgs>;

export const CreateClubInput = inputShape('CreateClubInput', 'A club to found. It is not open unless that is given.', {
  name: choices.name,
  description: choices.description.nullish(),
  open: choices.open.nullish(),
  creationKey: CreationKey,
});
export type CreateClubInput = z.infer<typeof CreateClubInput>;

export const ChangeClubInput = inputShape('ChangeClubInput', 'A field left out stays as it is.', {
  clubId,
  name: choices.name.nullish(),
  description: choices.description.nullish(),
  open: choices.open.nullish(),
  newJoinCode: z.boolean().nullish().describe('True ends the join link, and makes another.'),
});
export type ChangeClubInput = z.infer<typeof ChangeClubInput>;

export const JoinClubInput = inputShape('JoinClubInput', 'A club to join.', {
  clubId,
  code: z.string().trim().max(200).nullish().describe('What follows the `#` in its join link, unless it is open.'),
});
export type JoinClubInput = z.infer<typeof JoinClubInput>;

export const ClubHostArgs = z.object({ clubId, hostId: Id.describe('The member.') });
export type ClubHostArgs = z.infer<typeof ClubHostArgs>;

export const SetClubRoleInput = inputShape('SetClubRoleInput', "A member's new role.", {
  ...ClubHostArgs.shape,
  role: ClubRole,
});
export type SetClubRoleInput = z.infer<typeof SetClubRoleInput>;

export const CreateClubWebhookInput = inputShape('CreateClubWebhookInput', "A new webhook for a club's results.", {
  clubId,
  ...CreateWebhookInput.omit({ kinds: true }).shape,
});
export type CreateClubWebhookInput = z.infer<typeof CreateClubWebhookInput>;
