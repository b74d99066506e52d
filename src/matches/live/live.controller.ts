import { Get, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Access } from '../../accounts/auth/access.js';
import type { AuthenticatedRequest } from '../../accounts/auth/caller.js';
import { AnswersEvents, EventStreams, LastEventId } from '../../platform/api/live/event-streams.js';
import { PathParam, QueryParams, RestController } from '../../platform/api/rest/decorators.js';
import type { SeenMatch } from '../view/seen-match.js';
import { LiveMatchesService } from './live-matches.service.js';
import { FollowMatchQuery, MatchUpdate } from './live.shapes.js';
import { CurrentRequest } from './subscriptions.service.js';

@RestController('Matches')
export class LiveController {
  constructor(
    private readonly live: LiveMatchesService,
    private readonly streams: EventStreams,
  ) {}

  @Access('viewer')
  @Get('matches/:id/updates')
  @AnswersEvents(MatchUpdate, "Follow a match: once at the start, then whenever the caller's view of it changes")
  async matchUpdated(
    @CurrentRequest() request: AuthenticatedRequest,
    @PathParam('id') matchId: string,
    @QueryParams(FollowMatchQuery) query: FollowMatchQuery,
    @LastEventId() lastSeen: number | undefined,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const pushes = await this.live.follow(request, { matchId, sinceVersion: lastSeen ?? query.sinceVersion });
    await this.streams.send(reply, pushes, updateOf);
  }
}

async function updateOf(match: SeenMatch): Promise<MatchUpdate> {
  return MatchUpdate.parse({ ...(await match.withTable()), events: await match.events({}) });
}
