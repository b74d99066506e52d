import { Get, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Access } from '../../accounts/access.js';
import { Who, type Caller, type CallersRequest } from '../../accounts/caller.js';
import { Follower } from '../../matches/live/followings.js';
import { AnswersEvents, EventStreams, LastEventId } from '../../platform/api/live/event-streams.js';
import { QueryParams, RestController } from '../../platform/api/rest/decorators.js';
import { FeedPage, FollowFeedArgs } from './feed.shapes.js';
import { Feeds } from './feeds.service.js';

@RestController('Feed')
export class FeedController {
  constructor(
    private readonly feeds: Feeds,
    private readonly streams: EventStreams,
  ) {}

  @Access('read')
  @Get('me/feed/updates')
  @AnswersEvents(FeedPage, "Follow the caller's feed: once at the start, then whenever it grows")
  async feedUpdated(
    @Follower() follower: CallersRequest,
    @Who() caller: Caller,
    @QueryParams(FollowFeedArgs) query: FollowFeedArgs,
    @LastEventId() lastSeen: number | undefined,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const pushes = await this.feeds.follow(follower, caller, {
      ...query,
      sinceVersion: lastSeen ?? query.sinceVersion,
    });
    await this.streams.send(reply, pushes, (page) => FeedPage.parse(page));
  }
}
