import { Parent, Resolver } from '@nestjs/graphql';
import { Access } from '../../accounts/access.js';
import { Who, type Caller, type CallersRequest } from '../../accounts/caller.js';
import { Match } from '../../matches/api/match.shapes.js';
import { Follower } from '../../matches/live/followings.js';
import { Matches } from '../../matches/matches.service.js';
import type { SeenMatch } from '../../matches/seen-match.js';
import { Arguments, GraphField, GraphSubscription, ResolverOf } from '../../platform/api/graphql/decorators.js';
import type { Pushes } from '../../platform/api/live/pushes.js';
import { FeedEntry, FeedPage, FollowFeedArgs } from './feed.shapes.js';
import { Feeds } from './feeds.service.js';

@Resolver()
export class FeedResolver {
  constructor(private readonly feeds: Feeds) {}

  @Access('read')
  @GraphSubscription(
    FeedPage,
    "The caller's feed: once at the start, even if there is nothing to tell, then whenever it grows. Each entry comes once.",
  )
  feedUpdated(
    @Follower() follower: CallersRequest,
    @Who() caller: Caller,
    @Arguments(FollowFeedArgs) args: FollowFeedArgs,
  ): Promise<Pushes<FeedPage>> {
    return this.feeds.follow(follower, caller, args);
  }
}

@ResolverOf(FeedEntry)
export class FeedEntryResolver {
  constructor(private readonly matches: Matches) {}

  @GraphField(Match.nullable(), 'The match as it stands now. Null for a challenge.')
  async match(@Parent() { matchId, hostId }: FeedEntry): Promise<SeenMatch | null> {
    return matchId === null ? null : this.matches.find(matchId, { id: hostId });
  }
}
