import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Database } from '../platform/database/database.js';
import { after, DAY, HOUR } from '../platform/durations.js';
import { Log } from '../platform/log.js';
import { Routine } from '../platform/routine.js';
import { Time } from '../platform/time.js';
import { DAYS_LOGGED } from './webhooks/webhook.shapes.js';

/** Clears away old lines of the delivery log, and expired mail tokens. */
@Injectable()
export class Pruning implements OnModuleInit, OnModuleDestroy {
  private readonly routine: Routine;

  constructor(
    private readonly database: Database,
    private readonly time: Time,
    log: Log,
  ) {
    this.routine = new Routine('notice pruning', HOUR, () => this.prune(), log);
  }

  onModuleInit(): void {
    this.routine.start().wake();
  }

  onModuleDestroy(): Promise<void> {
    return this.routine.stop();
  }

  private async prune(): Promise<void> {
    const { delivery, mailToken } = this.database.prisma;
    const now = this.time.now();
    await delivery.deleteMany({
      where: { status: { not: 'PENDING' }, createdAt: { lte: after(now, -DAYS_LOGGED * DAY) } },
    });
    await mailToken.deleteMany({ where: { expiresAt: { lte: now } } });
  }
}
