import { Context, Parent } from '@nestjs/graphql';
import { readerOf } from '../../accounts/access.js';
import type { CallersRequest } from '../../accounts/caller.js';
import { Match } from '../../matches/api/match.shapes.js';
import { Matches } from '../../matches/matches.service.js';
import type { SeenMatch } from '../../matches/seen-match.js';
import { GraphField, ResolverOf } from '../../platform/api/graphql/decorators.js';
import { QueueEntry } from './queue.shapes.js';

@ResolverOf(QueueEntry)
export class QueueEntryFieldsResolver {
  constructor(private readonly matches: Matches) {}

  @GraphField(Match.nullable(), 'Its match, once paired.')
  async match(@Parent() { matchId }: QueueEntry, @Context('req') request: CallersRequest): Promise<SeenMatch | null> {
    return matchId === null ? null : this.matches.find(matchId, readerOf(request));
  }
}
