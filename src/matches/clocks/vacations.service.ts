import { Injectable } from '@nestjs/common';
import { lockAccount } from '../../accounts/account-lock.js';
import type { Host } from '../../accounts/account.shapes.js';
import { BOT_USERNAME } from '../../accounts/hosts.service.js';
import { opponentOf } from '../../engine/index.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import { ApiError } from '../../platform/errors.js';
import { after, DAY } from '../../platform/time/durations.js';
import { Time } from '../../platform/time/time.js';
import type { Vacation } from '../api/vacation.shapes.js';
import { MatchLog } from '../log/match-log.js';
import { MatchWriter } from '../log/match-writer.js';
import { amended, ownSeat } from '../match-row.js';
import { timeLeft, withVacation } from './clock.js';
import { DowntimeMonitor } from './downtime-monitor.js';
import { allowanceLeft, AUTO_VACATION_MARGIN, startOfYear, usedUpAt, type Period } from './vacation-allowance.js';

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
      await this.startNow(host, days && after(now, days * DAY) < usedUp ? after(now, days * DAY) : usedUp, now, tx);
    });
  }

  /** Does nothing unless the Host has asked for it, has a day left, and is about to lose on time. */
  startAutomatically(host: Host): Promise<Vacation> {
    return this.change(host, async ({ until, daysLeft }, now, tx) => {
      if (until || daysLeft < 1 || !(await this.opponentAboutToWin(host, now, tx))) return;
      await this.startNow(host, usedUpAt(Math.round(daysLeft * DAY), now), now, tx);
    });
  }

  end(host: Host): Promise<Vacation> {
    return this.change(host, async ({ until }, now, tx) => {
      if (until === null) return;
      const opponent = await this.opponentAboutToWin(host, now, tx);
      if (opponent) {
        const why = `Your time against ${opponent.username} is nearly out, so the vacation would start again at once.`;
        throw new ApiError('CONFLICT', `${why} Move there first, or switch automatic vacation off.`);
      }
      await this.endNow(host, now, tx);
    });
  }

  endByPlaying(host: Host): Promise<Vacation> {
    return this.change(host, async ({ until }, now, tx) => {
      if (until && !(await this.opponentAboutToWin(host, now, tx))) await this.endNow(host, now, tx);
    });
  }

  private async startNow(host: Host, endsAt: Date, now: Date, tx: Queryable): Promise<void> {
    await tx.prisma.vacation.create({ data: { accountId: host.id, startsAt: now, endsAt } });
    await this.updateMatches(host, endsAt, now, tx);
  }

  private async endNow(host: Host, now: Date, tx: Queryable): Promise<void> {
    await tx.prisma.vacation.updateMany({ where: { accountId: host.id, endsAt: { gt: now } }, data: { endsAt: now } });
    await this.updateMatches(host, null, now, tx);
  }

  /**
   * Whose match calls for an automatic vacation. One against the bot, or one that would only be aborted, is not worth
   * the days. Each start costs a day, so a vacation is not ended while this finds one.
   */
  private async opponentAboutToWin(host: Host, now: Date, tx: Queryable): Promise<Host | null> {
    if ((await tx.prisma.clockSettings.count({ where: { accountId: host.id, autoVacation: true } })) === 0) return null;
    for (const row of await this.log.lockActive(host.id, tx)) {
      const seat = ownSeat(row, host);
      const opponent = row.hosts[opponentOf(seat)];
      if (!row.terms.vacation || row.awaiting !== seat || opponent.username === BOT_USERNAME) continue;
      const left = timeLeft(row, seat, now);
      if (left === 0 || left > AUTO_VACATION_MARGIN) continue;
      if (await this.writer.wouldLoseOnTime(row, seat, tx)) return opponent;
    }
    return null;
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
