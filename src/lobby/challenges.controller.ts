import { Get, Post } from '@nestjs/common';
import { Access } from '../accounts/access.js';
import { Who, type Caller } from '../accounts/caller.js';
import { MatchWithTable } from '../matches/api/match.shapes.js';
import type { Page } from '../platform/api/paging.js';
import { Answers, JsonBody, PathParam, QueryParams, RestController } from '../platform/api/rest/decorators.js';
import { ChallengeLists } from './challenge-lists.js';
import {
  AcceptChallengeBody,
  Challenge,
  ChallengeConnection,
  CreateChallengeInput,
  OpenChallengesArgs,
  OwnChallengesArgs,
  RematchBody,
} from './challenge.shapes.js';
import { Challenges } from './challenges.service.js';
import { Rematcher } from './rematcher.js';

@RestController('Challenges')
export class ChallengesController {
  constructor(
    private readonly challenges: Challenges,
    private readonly lists: ChallengeLists,
    private readonly rematcher: Rematcher,
  ) {}

  @Access('viewer')
  @Get('challenges')
  @Answers(ChallengeConnection, 'List the challenges that anyone may accept now, but for those across a block')
  openChallenges(
    @Who() caller: Caller | null,
    @QueryParams(OpenChallengesArgs) args: OpenChallengesArgs,
  ): Promise<Page<Challenge>> {
    return this.lists.open(caller, args);
  }

  @Access('read')
  @Get('me/challenges')
  @Answers(ChallengeConnection, 'List the challenges that the caller made or received')
  ownChallenges(
    @Who() caller: Caller,
    @QueryParams(OwnChallengesArgs) args: OwnChallengesArgs,
  ): Promise<Page<Challenge>> {
    return this.lists.own(caller, args);
  }

  @Access('viewer')
  @Get('challenges/:id')
  @Answers(Challenge, 'Read a challenge')
  challenge(@Who() caller: Caller | null, @PathParam('id') id: string): Promise<Challenge | null> {
    return this.lists.find(id, caller);
  }

  @Access('play')
  @Post('challenges')
  @Answers(Challenge, 'Offer a match', 201)
  createChallenge(
    @Who() caller: Caller,
    @JsonBody(CreateChallengeInput) input: CreateChallengeInput,
  ): Promise<Challenge> {
    return this.challenges.create(caller, input);
  }

  @Access('play')
  @Post('challenges/:id/accept')
  @Answers(MatchWithTable, 'Accept a challenge, which starts its match; safe to retry')
  async acceptChallenge(
    @Who() caller: Caller,
    @PathParam('id') challengeId: string,
    @JsonBody(AcceptChallengeBody) body: AcceptChallengeBody,
  ): Promise<MatchWithTable> {
    return (await this.challenges.accept(caller, { challengeId, ...body })).withTable();
  }

  @Access('play')
  @Post('challenges/:id/decline')
  @Answers(Challenge, 'Decline a challenge made to the caller')
  declineChallenge(@Who() caller: Caller, @PathParam('id') id: string): Promise<Challenge> {
    return this.challenges.decline(caller, id);
  }

  @Access('play')
  @Post('challenges/:id/withdraw')
  @Answers(Challenge, 'Take back a challenge that the caller made')
  withdrawChallenge(@Who() caller: Caller, @PathParam('id') id: string): Promise<Challenge> {
    return this.challenges.withdraw(caller, id);
  }

  @Access('play')
  @Post('matches/:id/rematch')
  @Answers(Challenge, "Offer a rematch, or accept the opponent's offer of one; safe to retry")
  rematch(
    @Who() caller: Caller,
    @PathParam('id') matchId: string,
    @JsonBody(RematchBody) body: RematchBody,
  ): Promise<Challenge> {
    return this.rematcher.rematch(caller, { matchId, ...body });
  }
}
