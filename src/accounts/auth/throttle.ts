import { Injectable } from '@nestjs/common';
import { Database, type Queryable } from '../../platform/database/database.js';
import { ApiError, rateLimited } from '../../platform/errors.js';
import { Settings } from '../../platform/settings.js';
import { after, between } from '../../platform/time/durations.js';
import { Time } from '../../platform/time/time.js';

export interface Limit {
  readonly key: string;
  readonly max: number;
  /** In milliseconds, from the first attempt. */
  readonly window: number;
}

const COUNT_ATTEMPT = {
  name: 'count-attempt',
  text: `
    INSERT INTO attempts AS a (key, count, resets_at) VALUES ($1, 1, $3)
    ON CONFLICT (key) DO UPDATE SET
      count = CASE WHEN a.resets_at <= $2 THEN 1 ELSE a.count + 1 END,
      resets_at = CASE WHEN a.resets_at <= $2 THEN $3 ELSE a.resets_at END
    RETURNING count, resets_at AS "resetsAt"`,
};

/**
 * Fixed-window limits on what may be guessed or abused. The counters are in the database, so all servers share them.
 */
@Injectable()
export class Throttle {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly time: Time,
  ) {}

  /** Counts an attempt against each limit in turn, and refuses it at the first that it exceeds. */
  async count(limits: readonly Limit[], message: string, db: Queryable = this.database): Promise<void> {
    if (!this.settings.rateLimits) return;
    const now = this.time.now();
    for (const { key, max, window } of limits) {
      const values = [key, now, after(now, window)];
      const [attempts] = await db.query<{ count: number; resetsAt: Date }>(COUNT_ATTEMPT, values);
      if (attempts && attempts.count > max) throw rateLimited(message, between(now, attempts.resetsAt));
    }
  }

  /** `count`, where there is nobody to refuse. */
  async allows(limits: readonly Limit[]): Promise<boolean> {
    try {
      await this.count(limits, 'Too many.');
      return true;
    } catch (error) {
      if (error instanceof ApiError && error.code === 'RATE_LIMITED') return false;
      throw error;
    }
  }

  async hasCounted({ key }: Limit): Promise<boolean> {
    return (await this.database.prisma.attempt.count({ where: { key } })) > 0;
  }

  async refund(limits: readonly Limit[]): Promise<void> {
    if (!this.settings.rateLimits) return;
    const where = { key: { in: limits.map(({ key }) => key) }, count: { gt: 0 } };
    await this.database.prisma.attempt.updateMany({ where, data: { count: { decrement: 1 } } });
  }

  async deleteExpired(): Promise<void> {
    await this.database.prisma.attempt.deleteMany({ where: { resetsAt: { lte: this.time.now() } } });
  }
}
