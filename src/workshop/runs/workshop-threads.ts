import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { setMaxListeners } from 'node:events';
import { Readable } from 'node:stream';
import { threadPool, THREADS } from '../../platform/background/thread-pool.js';
import { giveWay } from '../../platform/pacing/give-way.js';
import type { Task, Workers } from './tasks.js';

/** The threads that all long work shares. No run queues more than a few tasks, so runs take turns. */
@Injectable()
export class WorkshopThreads implements OnApplicationShutdown {
  private readonly pool = threadPool<Task, unknown>(new URL('tasks.js', import.meta.url));

  /** `signal` stops their tasks at once, even in the middle of a match. */
  workers(signal: AbortSignal = new AbortController().signal): Workers {
    setMaxListeners(0, signal);
    return (name, inputs) =>
      Readable.from(paced(inputs), { highWaterMark: 1 }).map(
        (input: unknown) => this.pool.run({ name, input }, { signal }),
        {
          concurrency: THREADS + 1,
          signal,
        },
      );
  }

  onApplicationShutdown(): Promise<void> {
    return this.pool.destroy();
  }
}

/** Inputs are made on the thread that serves requests, and a run asks for several at its start. */
async function* paced(inputs: Iterable<unknown>): AsyncGenerator {
  for (const input of inputs) {
    yield input;
    await giveWay();
  }
}
