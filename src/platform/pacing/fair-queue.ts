import fastq from 'fastq';

type Task = () => Promise<unknown>;

function queueOf(concurrency: number): fastq.queueAsPromised<Task, unknown> {
  return fastq.promise(async (task: Task) => task(), concurrency);
}

/**
 * Runs a few tasks at a time, so that a burst of them never fills the queue for a database connection. Only `perKey`
 * tasks of one key compete for a place, so keys take turns. Never wait for it inside a transaction.
 */
export class FairQueue {
  private readonly all: fastq.queueAsPromised<Task, unknown>;
  private readonly byKey = new Map<unknown, fastq.queueAsPromised<Task, unknown>>();

  constructor(private readonly limits: { readonly atOnce: number; readonly perKey: number }) {
    this.all = queueOf(limits.atOnce);
  }

  run<Result>(key: unknown, task: () => Promise<Result>): Promise<Result> {
    let queue = this.byKey.get(key);
    if (queue === undefined) {
      this.byKey.set(key, (queue = queueOf(this.limits.perKey)));
      queue.drain = () => this.byKey.delete(key);
    }
    return queue.push(() => this.all.push(task)) as Promise<Result>;
  }
}
