import type { Host } from '../../accounts/account.shapes.js';
import type { Caller } from '../../accounts/auth/caller.js';
import { AccountField, Mutation, Operations, Query } from '../../accounts/operation.js';
import { ANSWER_WITH_TABLE, Match } from '../../matches/api/match.shapes.js';
import type { SeenMatch } from '../../matches/view/seen-match.js';
import type { Page } from '../../platform/api/paging.js';
import { Id } from '../../platform/api/shapes.js';
import { ChallengeListsService } from './challenge-lists.service.js';
import {
  AcceptChallengeInput,
  Challenge,
  ChallengeConnection,
  CreateChallengeInput,
  OpenChallengesArgs,
  OwnChallengesArgs,
  RematchInput,
} from './challenge.shapes.js';
import { ChallengesService } from './challenges.service.js';
import { Rematcher } from './rematcher.js';

@Operations('Challenges')
export class ChallengesOperations {
  constructor(
    private readonly challenges: ChallengesService,
    private readonly lists: ChallengeListsService,
    private readonly rematcher: Rematcher,
  ) {}

  @Query({
    access: 'viewer',
    route: 'GET challenges/:id',
    args: { id: Id },
    output: Challenge.nullable(),
    description: 'A challenge to anyone, or one that the caller made or received.',
  })
  challenge({ id }: { id: string }, caller: Caller | null): Promise<Challenge | null> {
    return this.lists.find(id, caller);
  }

  @Query({
    access: 'viewer',
    route: 'GET challenges',
    args: OpenChallengesArgs,
    output: ChallengeConnection,
    description: 'The listed challenges that anyone may accept now, but for those across a block.',
  })
  openChallenges(args: OpenChallengesArgs, caller: Caller | null): Promise<Page<Challenge>> {
    return this.lists.open(caller, args);
  }

  @Mutation({
    access: 'play',
    route: 'POST challenges',
    input: CreateChallengeInput,
    output: Challenge,
    description: "Offers a match, with the deck's list as it is now. ILLEGAL_DECK if that cannot be played.",
    rest: { status: 201 },
  })
  createChallenge(input: CreateChallengeInput, caller: Caller): Promise<Challenge> {
    return this.challenges.create(caller, input);
  }

  @Mutation({
    access: 'play',
    route: 'POST challenges/:id/accept',
    input: AcceptChallengeInput,
    output: Match,
    description: 'Starts the match. Safe to retry; CONFLICT if someone else was first, or it is no longer open.',
    rest: { params: { id: 'challengeId' }, body: 'AcceptChallengeBody', answer: ANSWER_WITH_TABLE },
  })
  acceptChallenge(input: AcceptChallengeInput, caller: Caller): Promise<SeenMatch> {
    return this.challenges.accept(caller, input);
  }

  @Mutation({
    access: 'play',
    route: 'POST challenges/:id/decline',
    args: { id: Id },
    output: Challenge,
    description: 'Says no to a challenge made to the caller.',
  })
  declineChallenge({ id }: { id: string }, caller: Caller): Promise<Challenge> {
    return this.challenges.decline(caller, id);
  }

  @Mutation({
    access: 'play',
    route: 'POST challenges/:id/withdraw',
    args: { id: Id },
    output: Challenge,
    description: 'Takes back a challenge that the caller made.',
  })
  withdrawChallenge({ id }: { id: string }, caller: Caller): Promise<Challenge> {
    return this.challenges.withdraw(caller, id);
  }

  @Mutation({
    access: 'play',
    route: 'POST matches/:id/rematch',
    input: RematchInput,
    output: Challenge,
    description: "Offers a finished match again on the same terms, or accepts the opponent's offer. Safe to retry.",
    rest: { params: { id: 'matchId' }, body: 'RematchBody' },
  })
  rematch(input: RematchInput, caller: Caller): Promise<Challenge> {
    return this.rematcher.rematch(caller, input);
  }

  @Query({
    access: 'read',
    route: 'GET matches/:id/rematch',
    args: { matchId: Id.describe("A finished match of the caller's.") },
    output: Challenge.nullable(),
    description: "A match's rematch, while it is on offer or being played.",
    rest: { params: { id: 'matchId' }, missing: 'rematch on offer or being played' },
  })
  rematchOf({ matchId }: { matchId: string }, caller: Caller): Promise<Challenge | null> {
    return this.lists.rematchOf(matchId, caller);
  }

  @AccountField({
    access: 'read',
    route: 'GET me/challenges',
    name: 'challenges',
    args: OwnChallengesArgs,
    output: ChallengeConnection,
    description: 'The challenges that the caller made or received.',
  })
  ownChallenges(args: OwnChallengesArgs, host: Host): Promise<Page<Challenge>> {
    return this.lists.own(host, args);
  }
}
