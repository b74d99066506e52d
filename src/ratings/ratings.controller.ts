import { Get } from '@nestjs/common';
import { Access } from '../accounts/access.js';
import { SoughtName } from '../accounts/account.shapes.js';
import { Who, type Caller } from '../accounts/caller.js';
import { Matches } from '../matches/matches.service.js';
import type { Page } from '../platform/api/paging.js';
import { Answers, PathParam, QueryParams, RestController } from '../platform/api/rest/decorators.js';
import { Leaderboard } from './leaderboard.js';
import {
  FormatPageArgs,
  PastRatingConnection,
  Profile,
  RatingChanges,
  StandingConnection,
  type PastRating,
  type RatingChange,
  type Standing,
} from './rating.shapes.js';
import { Ratings } from './ratings.service.js';

@RestController('Ratings')
export class RatingsController {
  constructor(
    private readonly ratings: Ratings,
    private readonly board: Leaderboard,
    private readonly matches: Matches,
  ) {}

  @Access('anyone')
  @Get('hosts/:username/profile')
  @Answers(Profile, "Read a Host's public profile")
  profile(@PathParam('username', SoughtName) username: string): Promise<Profile | null> {
    return this.ratings.profile(username);
  }

  @Access('viewer')
  @Get('hosts/:username/rating-history')
  @Answers(PastRatingConnection, "List a Host's rating in one format after each of their rated matches")
  ratingHistory(
    @Who() caller: Caller | null,
    @PathParam('username', SoughtName) username: string,
    @QueryParams(FormatPageArgs) args: FormatPageArgs,
  ): Promise<Page<PastRating>> {
    return this.ratings.history({ username, ...args }, caller);
  }

  @Access('anyone')
  @Get('leaderboard')
  @Answers(StandingConnection, 'List the rated Hosts of a format, but for suspended and closed accounts')
  leaderboard(@QueryParams(FormatPageArgs) args: FormatPageArgs): Promise<Page<Standing>> {
    return this.board.page(args);
  }

  @Access('viewer')
  @Get('matches/:id/rating-changes')
  @Answers(RatingChanges, "Read what a match did to its Hosts' ratings")
  async ratingChanges(@Who() caller: Caller | null, @PathParam('id') id: string): Promise<RatingChange[]> {
    return this.ratings.changesIn(await this.matches.require(id, caller));
  }
}
