import { Parent, Resolver } from '@nestjs/graphql';
import { Access } from '../../accounts/auth/access.js';
import { CurrentCaller, type Caller, type AuthenticatedRequest } from '../../accounts/auth/caller.js';
import { Match } from '../../matches/api/match.shapes.js';
import { CurrentRequest } from '../../matches/live/subscriptions.service.js';
import { MatchesService } from '../../matches/matches.service.js';
import type { SeenMatch } from '../../matches/view/seen-match.js';
import { Arguments, GraphField, GraphSubscription, ResolverOf } from '../../platform/api/graphql/decorators.js';
import type { Pushes } from '../../platform/api/live/pushes.js';
import { FeedService } from './feed.service.js';
import { FeedEntry, FeedPage, FollowFeedArgs } from './feed.shapes.js';

@Resolver()
export class FeedResolver {
  constructor(private readonly feeds: FeedService) {}

  @Access('read')
  @GraphSubscription(
    FeedPage,
    "The caller's feed: once at the start, even if there is nothing to tell, then whenever it grows. Each entry comes once.",
  )
  feedUpdated(
    @CurrentRequest() request: AuthenticatedRequest,
    @CurrentCaller() caller: Caller,
    @Arguments(FollowFeedArgs) args: FollowFeedArgs,
  ): Promise<Pushes<FeedPage>> {
    return this.feeds.follow(request, caller, args);
  }
}

@ResolverOf(FeedEntry)
export class FeedEntryResolver {
  constructor(private readonly matches: MatchesService) {}

  @GraphField(Match.nullable(), 'The match as it stands now. Null for a challenge.')
  async match(@Parent() { matchId, hostId }: FeedEntry): Promise<SeenMatch | null> {
    return matchId === null ? null : this.matches.find(matchId, { id: hostId });
  }
}
