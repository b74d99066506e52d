import { Injectable } from '@nestjs/common';
import type { CallersRequest } from '../../accounts/caller.js';
import type { Pushes } from '../../platform/api/live/pushes.js';
import { ApiError } from '../../platform/errors.js';
import { Matches } from '../matches.service.js';
import type { SeenMatch } from '../seen-match.js';
import { matchTopic } from '../topics.js';
import { Followings } from './followings.js';
import type { FollowMatchArgs } from './live.shapes.js';
import { viewTag } from './view-tag.js';

@Injectable()
export class LiveMatches {
  constructor(
    private readonly matches: Matches,
    private readonly subscriptions: Followings,
  ) {}

  /** The match as the subscriber sees it: once at the start, then whenever that view changes. */
  async follow(request: CallersRequest, { matchId, sinceVersion }: FollowMatchArgs): Promise<Pushes<SeenMatch>> {
    const viewer = request.caller ?? null;
    const { version } = await this.matches.require(matchId, viewer);
    if ((sinceVersion ?? 0) > version) {
      throw new ApiError('BAD_USER_INPUT', `sinceVersion: The match is only at version ${version}.`);
    }

    return this.subscriptions.open<SeenMatch>(request, matchTopic(matchId), async (last) => {
      const match = await this.matches.require(matchId, viewer);
      if (last && viewTag(last) === viewTag(match)) return null;
      match.eventsSince = last?.version ?? sinceVersion ?? undefined;
      return match;
    });
  }
}
