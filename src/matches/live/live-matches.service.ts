import { Injectable } from '@nestjs/common';
import type { AuthenticatedRequest } from '../../accounts/auth/caller.js';
import type { Pushes } from '../../platform/api/live/pushes.js';
import { invalidField } from '../../platform/errors.js';
import { matchTopic } from '../log/match-topic.js';
import { MatchesService } from '../matches.service.js';
import type { SeenMatch } from '../view/seen-match.js';
import type { FollowMatchArgs } from './live.shapes.js';
import type { Reader } from './subscription.js';
import { SubscriptionsService } from './subscriptions.service.js';
import { viewTag } from './view-tag.js';

@Injectable()
export class LiveMatchesService {
  constructor(
    private readonly matches: MatchesService,
    private readonly subscriptions: SubscriptionsService,
  ) {}

  /** The match as the subscriber sees it: once at the start, then whenever that view changes. */
  async follow(request: AuthenticatedRequest, { matchId, sinceVersion }: FollowMatchArgs): Promise<Pushes<SeenMatch>> {
    const viewer = request.caller ?? null;
    const { version, you } = await this.matches.require(matchId, viewer);
    if ((sinceVersion ?? 0) > version) {
      throw invalidField('sinceVersion', `The match is only at version ${version}.`);
    }

    const read: Reader<SeenMatch> = async (last) => {
      const match = await this.matches.require(matchId, viewer);
      if (last && viewTag(last) === viewTag(match)) return null;
      match.eventsSince = last?.version ?? sinceVersion ?? undefined;
      return match;
    };
    // A Host does not wait behind the spectators.
    return this.subscriptions.open(request, matchTopic(matchId), read, `${matchId} ${you ?? 'spectators'}`);
  }
}
