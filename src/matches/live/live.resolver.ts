import { Resolver } from '@nestjs/graphql';
import { Access } from '../../accounts/auth/access.js';
import type { AuthenticatedRequest } from '../../accounts/auth/caller.js';
import { Arguments, GraphSubscription } from '../../platform/api/graphql/decorators.js';
import type { Pushes } from '../../platform/api/live/pushes.js';
import { Match } from '../api/match.shapes.js';
import type { SeenMatch } from '../view/seen-match.js';
import { LiveMatchesService } from './live-matches.service.js';
import { FollowMatchArgs } from './live.shapes.js';
import { CurrentRequest } from './subscriptions.service.js';

@Resolver()
export class LiveResolver {
  constructor(private readonly live: LiveMatchesService) {}

  @Access('viewer')
  @GraphSubscription(
    Match,
    "The match as the caller may see it: once at the start, then whenever that view changes. A push's `events` begin after the previous push, or after `sinceVersion` in the first. Changes that come close together may share a push.",
  )
  matchUpdated(
    @CurrentRequest() request: AuthenticatedRequest,
    @Arguments(FollowMatchArgs) args: FollowMatchArgs,
  ): Promise<Pushes<SeenMatch>> {
    return this.live.follow(request, args);
  }
}
