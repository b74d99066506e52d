import { holderOf } from '../../accounts/auth/access.js';
import type { Caller } from '../../accounts/auth/caller.js';
import { Mutation, Operations, Query } from '../../accounts/operation.js';
import { NewWebhook } from '../../notifications/webhooks/webhook.shapes.js';
import { PageArgs, type Page } from '../../platform/api/paging.js';
import { Done, Id } from '../../platform/api/shapes.js';
import { TournamentViews } from '../tournaments/tournament-views.js';
import { TournamentConnection, TournamentsArgs, type TournamentSummary } from '../tournaments/tournament.shapes.js';
import { ClubLeaderboard } from './club-leaderboard.js';
import { ClubViews } from './club-views.js';
import {
  ChangeClubInput,
  Club,
  ClubConnection,
  ClubHostArgs,
  ClubLeaderboardArgs,
  ClubMemberConnection,
  ClubMembersArgs,
  ClubPageArgs,
  ClubStandingConnection,
  CreateClubInput,
  CreateClubWebhookInput,
  JoinClubInput,
  MAX_CLUBS,
  SetClubRoleInput,
  type ClubMember,
  type ClubStanding,
} from './club.shapes.js';
import { ClubsService } from './clubs.service.js';
import { MembersService } from './members.service.js';

const params = { id: 'clubId' };
const INSIDE = { access: 'visitor', rest: { params } } as const;
const CHANGE = { access: 'clubs', output: Club } as const;

@Operations('Clubs')
export class ClubsOperations {
  constructor(
    private readonly views: ClubViews,
    private readonly service: ClubsService,
    private readonly members: MembersService,
    private readonly leaderboard: ClubLeaderboard,
    private readonly tournaments: TournamentViews,
  ) {}

  @Query({
    access: 'visitor',
    route: 'GET clubs/:id',
    args: { id: Id },
    output: Club.nullable(),
    description: 'A club, for anyone who has its id. Its announcements and its chat are rooms.',
  })
  club({ id }: { id: string }, caller: Caller | null): Promise<Club | null> {
    return this.views.find(id, holderOf(caller, 'clubs'));
  }

  @Query({
    access: 'visitor',
    route: 'GET clubs',
    args: PageArgs,
    output: ClubConnection,
    description: 'The open clubs.',
  })
  clubs(args: PageArgs, caller: Caller | null): Promise<Page<Club>> {
    return this.views.listed(args, holderOf(caller, 'clubs'));
  }

  @Query({
    access: 'clubs',
    route: 'GET me/clubs',
    args: PageArgs,
    output: ClubConnection,
    description: `The caller's clubs. A Host may be in ${MAX_CLUBS}.`,
  })
  ownClubs(args: PageArgs, caller: Caller): Promise<Page<Club>> {
    return this.views.own(args, caller);
  }

  @Query({
    ...INSIDE,
    route: 'GET clubs/:id/members',
    args: ClubMembersArgs,
    output: ClubMemberConnection,
    description: "A club's members. Unless it is open, only they may ask.",
  })
  clubMembers(args: ClubMembersArgs, caller: Caller | null): Promise<Page<ClubMember>> {
    return this.views.members(args, holderOf(caller, 'clubs'));
  }

  @Query({
    ...INSIDE,
    route: 'GET clubs/:id/leaderboard',
    args: ClubLeaderboardArgs,
    output: ClubStandingConnection,
    description: "A club's members by their results in one format. Unless it is open, only they may ask.",
  })
  async clubLeaderboard(args: ClubLeaderboardArgs, caller: Caller | null): Promise<Page<ClubStanding>> {
    await this.views.requireInside(args.clubId, holderOf(caller, 'clubs'));
    return this.leaderboard.page(args);
  }

  @Query({
    ...INSIDE,
    route: 'GET clubs/:id/tournaments',
    args: TournamentsArgs.extend(ClubPageArgs.shape),
    output: TournamentConnection,
    description: "A club's tournaments. Unless it is open, only its members may ask.",
  })
  async clubTournaments(
    { clubId, ...args }: TournamentsArgs & ClubPageArgs,
    caller: Caller | null,
  ): Promise<Page<TournamentSummary>> {
    const { role } = await this.views.requireInside(clubId, holderOf(caller, 'clubs'));
    return this.tournaments.ofClub(clubId, args, role === 'ORGANISER');
  }

  @Mutation({
    ...CHANGE,
    route: 'POST clubs',
    input: CreateClubInput,
    description: 'Founds a club, with the caller as its organiser.',
    rest: { status: 201 },
  })
  async createClub(input: CreateClubInput, caller: Caller): Promise<Club> {
    return this.views.require(await this.service.create(caller, input), caller);
  }

  @Mutation({
    ...CHANGE,
    route: 'PATCH clubs/:id',
    input: ChangeClubInput,
    description: 'For its organisers: changes a club, or its join link.',
    rest: { params, body: 'ChangeClubBody' },
  })
  async changeClub(input: ChangeClubInput, caller: Caller): Promise<Club> {
    await this.service.change(caller, input);
    return this.views.require(input.clubId, caller);
  }

  @Mutation({
    access: 'clubs',
    route: 'DELETE clubs/:id',
    args: { id: Id },
    output: Done,
    description: 'For its organisers: closes a club for good, and deletes its messages. Its tournaments play on.',
  })
  async closeClub({ id }: { id: string }, caller: Caller): Promise<true> {
    await this.service.asOrganiser(caller, id, (tx) => this.service.close(id, tx));
    return true;
  }

  @Mutation({
    ...CHANGE,
    route: 'PUT clubs/:id/membership',
    input: JoinClubInput,
    description: 'Joins a club.',
    rest: { params, body: 'JoinClubBody' },
  })
  async joinClub(input: JoinClubInput, caller: Caller): Promise<Club> {
    await this.members.join(caller, input);
    return this.views.require(input.clubId, caller);
  }

  @Mutation({
    access: 'clubs',
    route: 'DELETE clubs/:id/membership',
    args: { id: Id },
    output: Done,
    description: 'Leaves a club. CONFLICT for its last organiser, unless nobody else is in it: then it closes.',
  })
  leaveClub({ id }: { id: string }, caller: Caller): Promise<true> {
    return this.members.leave(caller, id);
  }

  @Mutation({
    ...CHANGE,
    route: 'PUT clubs/:id/members/:hostId',
    input: SetClubRoleInput,
    description: 'For its organisers: makes a member an organiser or a plain member, or removes any Host.',
    rest: { params, body: 'SetClubRoleBody' },
  })
  async setClubRole(input: SetClubRoleInput, caller: Caller): Promise<Club> {
    await this.members.setRole(caller, input);
    return this.views.require(input.clubId, caller);
  }

  @Mutation({
    ...CHANGE,
    route: 'DELETE clubs/:id/removals/:hostId',
    args: ClubHostArgs,
    description: 'For its organisers: lets a removed Host join again.',
    rest: { params },
  })
  async allowBackIntoClub(args: ClubHostArgs, caller: Caller): Promise<Club> {
    await this.members.allowBack(caller, args);
    return this.views.require(args.clubId, caller);
  }

  @Mutation({
    access: 'account',
    route: 'POST clubs/:id/webhooks',
    input: CreateClubWebhookInput,
    output: NewWebhook,
    description:
      "For its organisers: has an address called with a club's results. It is one of the caller's `webhooks`, and is deleted when they stop being an organiser.",
    rest: { params, status: 201, body: 'CreateClubWebhookBody' },
  })
  createClubWebhook(input: CreateClubWebhookInput, caller: Caller): Promise<NewWebhook> {
    return this.service.createWebhook(caller, input);
  }
}
