import { Context, Parent } from '@nestjs/graphql';
import { Access, readerOf } from '../accounts/access.js';
import { Account } from '../accounts/account.shapes.js';
import { Who, type Caller, type CallersRequest } from '../accounts/caller.js';
import { Match } from '../matches/api/match.shapes.js';
import { Matches } from '../matches/matches.service.js';
import type { SeenMatch } from '../matches/seen-match.js';
import { Arg, Arguments, GraphField, GraphMutation, GraphQuery, Input, ResolverOf } from '../platform/api/graphql/decorators.js';
import type { Page } from '../platform/api/paging.js';
import { Id } from '../platform/api/shapes.js';
import { ChallengeLists } from './challenge-lists.js';
import {
  AcceptChallengeInput,
  Challenge,
  ChallengeConnection,
  CreateChallengeInput,
  OpenChallengesArgs,
  OwnChallengesArgs,
  RematchInput,
} from './challenge.shapes.js';
import { Challenges } from './challenges.service.js';
import { Rematcher } from './rematcher.js';

@ResolverOf(Challenge)
export class ChallengesResolver {
  constructor(
    private readonly challenges: Challenges,
    private readonly lists: ChallengeLists,
    private readonly rematcher: Rematcher,
    private readonly matches: Matches,
  ) {}

  @Access('viewer')
  @GraphQuery(Challenge.nullable(), 'A challenge to anyone, or one that the caller made or received.')
  challenge(@Who() caller: Caller | null, @Arg('id', Id) id: string): Promise<Challenge | null> {
    return this.lists.find(id, caller);
  }

  @Access('viewer')
  @GraphQuery(ChallengeConnection, 'The listed challenges that anyone may accept now, but for those across a block.')
  openChallenges(
    @Who() caller: Caller | null,
    @Arguments(OpenChallengesArgs) args: OpenChallengesArgs,
  ): Promise<Page<Challenge>> {
    return this.lists.open(caller, args);
  }

  @Access('play')
  @GraphMutation(Challenge, "Offers a match, with the deck's list as it is now. ILLEGAL_DECK if that cannot be played.")
  createChallenge(@Who() caller: Caller, @Input(CreateChallengeInput) input: CreateChallengeInput): Promise<Challenge> {
    return this.challenges.create(caller, input);
  }

  @Access('play')
  @GraphMutation(Match, 'Starts the match. Safe to retry; CONFLICT if someone else was first, or it is no longer open.')
  acceptChallenge(@Who() caller: Caller, @Input(AcceptChallengeInput) input: AcceptChallengeInput): Promise<SeenMatch> {
    return this.challenges.accept(caller, input);
  }

  @Access('play')
  @GraphMutation(Challenge, 'Says no to a challenge made to the caller.')
  declineChallenge(@Who() caller: Caller, @Arg('id', Id) id: string): Promise<Challenge> {
    return this.challenges.decline(caller, id);
  }

  @Access('play')
  @GraphMutation(Challenge, 'Takes back a challenge that the caller made.')
  withdrawChallenge(@Who() caller: Caller, @Arg('id', Id) id: string): Promise<Challenge> {
    return this.challenges.withdraw(caller, id);
  }

  @Access('play')
  @GraphMutation(
    Challenge,
    "Offers a finished match again on the same terms, or accepts the opponent's offer. Safe to retry.",
  )
  rematch(@Who() caller: Caller, @Input(RematchInput) input: RematchInput): Promise<Challenge> {
    return this.rematcher.rematch(caller, input);
  }

  @GraphField(Match.nullable(), 'Its match, once accepted, if the caller may see that.')
  async match(@Parent() { matchId }: Challenge, @Context('req') request: CallersRequest): Promise<SeenMatch | null> {
    return matchId === null ? null : this.matches.find(matchId, readerOf(request));
  }
}

@ResolverOf(Account)
export class OwnChallengesResolver {
  constructor(private readonly lists: ChallengeLists) {}

  @GraphField(ChallengeConnection, 'The challenges that the caller made or received.')
  challenges(
    @Parent() { host }: Account,
    @Arguments(OwnChallengesArgs) args: OwnChallengesArgs,
  ): Promise<Page<Challenge>> {
    return this.lists.own(host, args);
  }
}
