import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { PeriodicTask } from '../platform/background/periodic-task.js';
import { Database } from '../platform/database/database.js';
import { Log } from '../platform/log.js';
import { after, DAY, HOUR } from '../platform/time/durations.js';
import { Time } from '../platform/time/time.js';
import { DAYS_KEPT } from './feed/feed.shapes.js';
import { DAYS_LOGGED } from './webhooks/webhook.shapes.js';

const BATCH_SIZE = 10_000;

const PRUNE_FEEDS = {
  name: 'prune-feeds',
  text: `
    WITH pruned AS (
      DELETE FROM feed_entries
      WHERE ctid = ANY(ARRAY(SELECT ctid FROM feed_entries WHERE at <= $1 LIMIT $2 FOR UPDATE SKIP LOCKED))
      RETURNING 1
    ) SELECT count(*)::int FROM pruned`,
};

/** Deletes old entries of feeds and of the delivery log, and expired mail tokens. */
@Injectable()
export class NotificationsCleanup implements OnModuleInit, OnModuleDestroy {
  private readonly task: PeriodicTask;

  constructor(
    private readonly database: Database,
    private readonly time: Time,
    log: Log,
  ) {
    this.task = new PeriodicTask('notice pruning', HOUR, () => this.prune(), log);
  }

  onModuleInit(): void {
    this.task.start().wake();
  }

  onModuleDestroy(): Promise<void> {
    return this.task.stop();
  }

  async prune(): Promise<void> {
    const { delivery, mailToken } = this.database.prisma;
    const now = this.time.now();
    await delivery.deleteMany({
      where: { status: { not: 'PENDING' }, createdAt: { lte: after(now, -DAYS_LOGGED * DAY) } },
    });
    await mailToken.deleteMany({ where: { expiresAt: { lte: now } } });

    const values = [after(now, -DAYS_KEPT * DAY), BATCH_SIZE];
    while ((await this.database.query<{ count: number }>(PRUNE_FEEDS, values))[0]?.count === BATCH_SIZE);
  }
}
