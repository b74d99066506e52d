import { Context, Parent } from '@nestjs/graphql';
import { Access, readerOf } from '../../accounts/access.js';
import { Who, type Caller, type CallersRequest } from '../../accounts/caller.js';
import { Match } from '../../matches/api/match.shapes.js';
import { Matches } from '../../matches/matches.service.js';
import type { SeenMatch } from '../../matches/seen-match.js';
import { GraphField, GraphMutation, GraphQuery, Input, ResolverOf } from '../../platform/api/graphql/decorators.js';
import { Queue } from './queue.service.js';
import { JoinQueueInput, QueueEntry } from './queue.shapes.js';

@ResolverOf(QueueEntry)
export class QueueResolver {
  constructor(
    private readonly queue: Queue,
    private readonly matches: Matches,
  ) {}

  @Access('read')
  @GraphQuery(QueueEntry.nullable(), "The caller's latest place in the queue, whatever has become of it.")
  queueEntry(@Who() caller: Caller): Promise<QueueEntry | null> {
    return this.queue.entryOf(caller.id);
  }

  @Access('play')
  @GraphMutation(QueueEntry, 'Looks for an opponent, and pairs at once if one waits. CONFLICT if already waiting.')
  joinQueue(@Who() caller: Caller, @Input(JoinQueueInput) input: JoinQueueInput): Promise<QueueEntry> {
    return this.queue.join(caller, input);
  }

  @Access('play')
  @GraphMutation(QueueEntry, 'Stops waiting. The entry is PAIRED, not LEFT, if its match had already started.')
  leaveQueue(@Who() caller: Caller): Promise<QueueEntry> {
    return this.queue.leave(caller);
  }

  @GraphField(Match.nullable(), 'Its match, once paired.')
  async match(@Parent() { matchId }: QueueEntry, @Context('req') request: CallersRequest): Promise<SeenMatch | null> {
    return matchId === null ? null : this.matches.find(matchId, readerOf(request));
  }
}
