import { Parent, Resolver } from '@nestjs/graphql';
import { Access } from '../accounts/access.js';
import { Host, SoughtName } from '../accounts/account.shapes.js';
import { Who, type Caller } from '../accounts/caller.js';
import { Match } from '../matches/api/match.shapes.js';
import type { SeenMatch } from '../matches/seen-match.js';
import { Arg, Arguments, GraphField, GraphQuery, ResolverOf } from '../platform/api/graphql/decorators.js';
import type { Page } from '../platform/api/paging.js';
import { Leaderboard } from './leaderboard.js';
import {
  FormatPageArgs,
  HostRatings,
  PastRatingConnection,
  Profile,
  RatingChanges,
  RatingHistoryArgs,
  StandingConnection,
  type PastRating,
  type Rating,
  type RatingChange,
  type Standing,
} from './rating.shapes.js';
import { Ratings } from './ratings.service.js';

@Resolver()
export class RatingsResolver {
  constructor(
    private readonly ratings: Ratings,
    private readonly board: Leaderboard,
  ) {}

  @Access('anyone')
  @GraphQuery(Profile.nullable(), "A Host's public profile.")
  profile(@Arg('username', SoughtName) username: string): Promise<Profile | null> {
    return this.ratings.profile(username);
  }

  @Access('viewer')
  @GraphQuery(PastRatingConnection, "A Host's rating in one format after each of their rated matches.")
  ratingHistory(
    @Who() caller: Caller | null,
    @Arguments(RatingHistoryArgs) args: RatingHistoryArgs,
  ): Promise<Page<PastRating>> {
    return this.ratings.history(args, caller);
  }

  @Access('anyone')
  @GraphQuery(StandingConnection, 'The rated Hosts of a format, but for suspended and closed accounts.')
  leaderboard(@Arguments(FormatPageArgs) args: FormatPageArgs): Promise<Page<Standing>> {
    return this.board.page(args);
  }
}

@ResolverOf(Host)
export class HostRatingsResolver {
  constructor(private readonly service: Ratings) {}

  @GraphField(HostRatings)
  ratings(@Parent() host: Host): Promise<Rating[]> {
    return this.service.of(host.id);
  }
}

@ResolverOf(Match)
export class MatchRatingsResolver {
  constructor(private readonly ratings: Ratings) {}

  @GraphField(RatingChanges)
  ratingChanges(@Parent() match: SeenMatch): Promise<RatingChange[]> {
    return this.ratings.changesIn(match);
  }
}
