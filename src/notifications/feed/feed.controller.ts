import { Get, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Access } from '../../accounts/auth/access.js';
import { CurrentCaller, type Caller, type AuthenticatedRequest } from '../../accounts/auth/caller.js';
import { CurrentRequest } from '../../matches/live/subscriptions.service.js';
import { AnswersEvents, EventStreams, LastEventId } from '../../platform/api/live/event-streams.js';
import { QueryParams, RestController } from '../../platform/api/rest/decorators.js';
import { FeedService } from './feed.service.js';
import { FeedPage, FollowFeedArgs } from './feed.shapes.js';

@RestController('Feed')
export class FeedController {
  constructor(
    private readonly feeds: FeedService,
    private readonly streams: EventStreams,
  ) {}

  @Access('read')
  @Get('me/feed/updates')
  @AnswersEvents(FeedPage, "Follow the caller's feed: once at the start, then whenever it grows")
  async feedUpdated(
    @CurrentRequest() request: AuthenticatedRequest,
    @CurrentCaller() caller: Caller,
    @QueryParams(FollowFeedArgs) query: FollowFeedArgs,
    @LastEventId() lastSeen: number | undefined,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const pushes = await this.feeds.follow(request, caller, {
      ...query,
      sinceVersion: lastSeen ?? query.sinceVersion,
    });
    await this.streams.send(reply, pushes, (page) => FeedPage.parse(page));
  }
}
