import { Parent } from '@nestjs/graphql';
import { Host } from '../accounts/account.shapes.js';
import { Match } from '../matches/api/match.shapes.js';
import type { SeenMatch } from '../matches/view/seen-match.js';
import { GraphField, ResolverOf } from '../platform/api/graphql/decorators.js';
import { HostRatings, RatingChanges, type Rating, type RatingChange } from './rating.shapes.js';
import { RatingsService } from './ratings.service.js';

@ResolverOf(Host)
export class HostRatingsResolver {
  constructor(private readonly service: RatingsService) {}

  @GraphField(HostRatings)
  ratings(@Parent() host: Host): Promise<Rating[]> {
    return this.service.of(host.id);
  }
}

@ResolverOf(Match)
export class MatchRatingsResolver {
  constructor(private readonly ratings: RatingsService) {}

  @GraphField(RatingChanges)
  ratingChanges(@Parent() match: SeenMatch): Promise<RatingChange[]> {
    return this.ratings.changesIn(match);
  }
}
