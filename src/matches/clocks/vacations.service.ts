import { Injectable } from '@nestjs/common';
import { lockAccount } from '../../accounts/account-lock.js';
import type { Host } from '../../accounts/account.shapes.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import { ApiError } from '../../platform/errors.js';
import { after, DAY } from '../../platform/time/durations.js';
import { Time } from '../../platform/time/time.js';
import type { Vacation } from '../api/vacation.shapes.js';
import { MatchLog } from '../log/match-log.js';
import { MatchWriter } from '../log/match-writer.js';
import { amended, ownSeat } from '../match-row.js';
import { withVacation } from './clock.js';
import { DowntimeMonitor } from './downtime-monitor.js';
import { allowanceLeft, startOfYear, usedUpAt, type Period } from './vacation-allowance.js';

@Injectable()
export class VacationsService {
  constructor(
    private readonly database: Database,
    private readonly log: MatchLog,
    private readonly writer: MatchWriter,
    private readonly downtime: DowntimeMonitor,
    private readonly time: Time,
  ) {}

  async of(host: Host, db: Queryable = this.database): Promise<Vacation> {
    const now = this.time.now();
    const year = now.getUTCFullYear();
    const taken = await db.prisma.vacation.findMany({
      where: { accountId: host.id, endsAt: { gte: startOfYear(year) } },
    });
    const soFar = taken.map(({ startsAt, endsAt }): Period => ({ startsAt, endsAt: endsAt > now ? now : endsAt }));
    return {
      until: taken.find(({ endsAt }) => endsAt > now)?.endsAt ?? null,
      daysLeft: allowanceLeft(soFar, year) / DAY,
    };
  }

  /** Without `days`, it lasts until it is used up. */
  start(host: Host, days: number | null | undefined): Promise<Vacation> {
    return this.change(host, async ({ until, daysLeft }, now, tx) => {
      if (until) throw new ApiError('CONFLICT', 'You are on vacation already.');
      if (daysLeft < 1) {
        throw new ApiError('CONFLICT', 'A vacation takes at least a day, and you have less than that left this year.');
      }

      const usedUp = usedUpAt(Math.round(daysLeft * DAY), now);
      const endsAt = days && after(now, days * DAY) < usedUp ? after(now, days * DAY) : usedUp;
      await tx.prisma.vacation.create({ data: { accountId: host.id, startsAt: now, endsAt } });
      await this.updateMatches(host, endsAt, now, tx);
    });
  }

  end(host: Host): Promise<Vacation> {
    return this.change(host, async ({ until }, now, tx) => {
      if (until === null) return;
      await tx.prisma.vacation.updateMany({
        where: { accountId: host.id, endsAt: { gt: now } },
        data: { endsAt: now },
      });
      await this.updateMatches(host, null, now, tx);
    });
  }

  private async change(
    host: Host,
    work: (current: Vacation, now: Date, tx: Queryable) => Promise<void>,
  ): Promise<Vacation> {
    await this.downtime.catchUp();
    return this.database.transaction(async (tx) => {
      // Starting a match locks its Hosts' accounts too, so either this sees the match or the match sees the vacation.
      await lockAccount(host.id, tx);
      await work(await this.of(host, tx), this.time.now(), tx);
      return this.of(host, tx);
    });
  }

  private async updateMatches(host: Host, until: Date | null, now: Date, tx: Queryable): Promise<void> {
    for (const row of await this.log.lockActive(host.id, tx)) {
      await this.writer.commit(amended(row, withVacation(row, ownSeat(row, host), until, now)), now, tx);
    }
  }
}
