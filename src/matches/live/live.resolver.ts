import { Resolver } from '@nestjs/graphql';
import { Access } from '../../accounts/access.js';
import type { CallersRequest } from '../../accounts/caller.js';
import { Arguments, GraphSubscription } from '../../platform/api/graphql/decorators.js';
import type { Pushes } from '../../platform/api/live/pushes.js';
import { Match } from '../api/match.shapes.js';
import type { SeenMatch } from '../seen-match.js';
import { Follower } from './followings.js';
import { LiveMatches } from './live-matches.js';
import { FollowMatchArgs } from './live.shapes.js';

@Resolver()
export class LiveResolver {
  constructor(private readonly live: LiveMatches) {}

  @Access('viewer')
  @GraphSubscription(
    Match,
    "The match as the caller may see it: once at the start, then whenever that view changes. A push's `events` begin after the previous push, or after `sinceVersion` in the first. Changes that come close together may share a push.",
  )
  matchUpdated(
    @Follower() follower: CallersRequest,
    @Arguments(FollowMatchArgs) args: FollowMatchArgs,
  ): Promise<Pushes<SeenMatch>> {
    return this.live.follow(follower, args);
  }
}
