import { SoughtName } from '../accounts/account.shapes.js';
import type { Caller } from '../accounts/auth/caller.js';
import { FieldRoute, Operations, Query } from '../accounts/operation.js';
import { MatchesService } from '../matches/matches.service.js';
import type { Page } from '../platform/api/paging.js';
import { Id } from '../platform/api/shapes.js';
import { LeaderboardService } from './leaderboard.service.js';
import {
  FormatPageArgs,
  PastRatingConnection,
  Profile,
  RatingChanges,
  RatingHistoryArgs,
  StandingConnection,
  type PastRating,
  type RatingChange,
  type Standing,
} from './rating.shapes.js';
import { RatingsService } from './ratings.service.js';

@Operations('Ratings')
export class RatingsOperations {
  constructor(
    private readonly ratings: RatingsService,
    private readonly board: LeaderboardService,
    private readonly matches: MatchesService,
  ) {}

  @Query({
    access: 'anyone',
    route: 'GET hosts/:username/profile',
    args: { username: SoughtName },
    output: Profile.nullable(),
    description: "A Host's public profile.",
  })
  profile({ username }: { username: string }): Promise<Profile | null> {
    return this.ratings.profile(username);
  }

  @Query({
    access: 'viewer',
    route: 'GET hosts/:username/rating-history',
    args: RatingHistoryArgs,
    output: PastRatingConnection,
    description: "A Host's rating in one format after each of their rated matches.",
  })
  ratingHistory(args: RatingHistoryArgs, caller: Caller | null): Promise<Page<PastRating>> {
    return this.ratings.history(args, caller);
  }

  @Query({
    access: 'anyone',
    route: 'GET leaderboard',
    args: FormatPageArgs,
    output: StandingConnection,
    description: 'The rated Hosts of a format, but for suspended and closed accounts.',
  })
  leaderboard(args: FormatPageArgs): Promise<Page<Standing>> {
    return this.board.page(args);
  }

  @FieldRoute({
    access: 'viewer',
    route: 'GET matches/:id/rating-changes',
    args: { id: Id },
    output: RatingChanges,
    description: "What a match did to its Hosts' ratings.",
  })
  async ratingChanges({ id }: { id: string }, caller: Caller | null): Promise<RatingChange[]> {
    return this.ratings.changesIn(await this.matches.require(id, caller));
  }
}
