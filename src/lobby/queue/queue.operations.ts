import type { Caller } from '../../accounts/auth/caller.js';
import { Mutation, Operations, Query } from '../../accounts/operation.js';
import { QueueService } from './queue.service.js';
import { JoinQueueInput, QueueEntry } from './queue.shapes.js';

@Operations('Queue')
export class QueueOperations {
  constructor(private readonly queue: QueueService) {}

  @Query({
    access: 'read',
    route: 'GET me/queue-entry',
    output: QueueEntry.nullable(),
    description: "The caller's latest place in the queue, whatever has become of it.",
  })
  queueEntry(caller: Caller): Promise<QueueEntry | null> {
    return this.queue.entryOf(caller.id);
  }

  @Mutation({
    access: 'play',
    route: 'POST me/queue-entry',
    input: JoinQueueInput,
    output: QueueEntry,
    description: 'Looks for an opponent, and pairs at once if one waits. CONFLICT if already waiting.',
    rest: { status: 201 },
  })
  joinQueue(input: JoinQueueInput, caller: Caller): Promise<QueueEntry> {
    return this.queue.join(caller, input);
  }

  @Mutation({
    access: 'play',
    route: 'DELETE me/queue-entry',
    output: QueueEntry,
    description: 'Stops waiting. The entry is PAIRED, not LEFT, if its match had already started.',
  })
  leaveQueue(caller: Caller): Promise<QueueEntry> {
    return this.queue.leave(caller);
  }
}
