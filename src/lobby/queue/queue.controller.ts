import { Delete, Get, Post } from '@nestjs/common';
import { Access } from '../../accounts/access.js';
import { Who, type Caller } from '../../accounts/caller.js';
import { Answers, JsonBody, RestController } from '../../platform/api/rest/decorators.js';
import { Queue } from './queue.service.js';
import { JoinQueueInput, QueueEntry } from './queue.shapes.js';

@RestController('Queue')
export class QueueController {
  constructor(private readonly queue: Queue) {}

  @Access('read')
  @Get('me/queue-entry')
  @Answers(QueueEntry, "Read the caller's latest place in the queue, whatever has become of it")
  queueEntry(@Who() caller: Caller): Promise<QueueEntry | null> {
    return this.queue.entryOf(caller.id);
  }

  @Access('play')
  @Post('me/queue-entry')
  @Answers(QueueEntry, 'Look for an opponent, and pair at once if one waits', 201)
  joinQueue(@Who() caller: Caller, @JsonBody(JoinQueueInput) input: JoinQueueInput): Promise<QueueEntry> {
    return this.queue.join(caller, input);
  }

  @Access('play')
  @Delete('me/queue-entry')
  @Answers(QueueEntry, 'Stop waiting; the entry is PAIRED, not LEFT, if its match had already started')
  leaveQueue(@Who() caller: Caller): Promise<QueueEntry> {
    return this.queue.leave(caller);
  }
}
