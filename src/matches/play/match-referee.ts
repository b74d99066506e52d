import { Injectable } from '@nestjs/common';
import type { Host } from '../../accounts/account.shapes.js';
import type { Queryable } from '../../platform/database/database.js';
import { Time } from '../../platform/time/time.js';
import { isOverdue, withPause, withMoreTime } from '../clocks/clock.js';
import { DowntimeMonitor } from '../clocks/downtime-monitor.js';
import { MatchLog } from '../log/match-log.js';
import { MatchWriter } from '../log/match-writer.js';
import { amended, ownSeat, type MatchChange, type MatchRow } from '../match-row.js';
import { aborted, endedBy, STOPPED_IN_TOURNAMENT } from './endings.js';

/** What a tournament may do to its matches, in its own transaction. Each leaves a finished match alone, and shows nothing. */
@Injectable()
export class MatchReferee {
  constructor(
    private readonly log: MatchLog,
    private readonly writer: MatchWriter,
    private readonly downtime: DowntimeMonitor,
    private readonly time: Time,
  ) {}

  /** Call it before the transaction that changes a clock. */
  catchUp(): Promise<void> {
    return this.downtime.catchUp();
  }

  abort(matchIds: string[], why: keyof typeof STOPPED_IN_TOURNAMENT, tx: Queryable): Promise<void> {
    return this.change(matchIds, tx, (row, now) => aborted(row, STOPPED_IN_TOURNAMENT[why], now));
  }

  concede(matchIds: string[], host: Pick<Host, 'id'>, tx: Queryable): Promise<void> {
    return this.change(matchIds, tx, (row, now) => endedBy(ownSeat(row, host), 'CONCEDED', row, now));
  }

  pause(matchIds: string[], until: Date | null, tx: Queryable): Promise<void> {
    return this.change(matchIds, tx, (row, now) =>
      isOverdue(row, now) ? null : amended(row, withPause(row, until, now)),
    );
  }

  giveTime(matchIds: string[], to: Pick<Host, 'id'>, seconds: number, tx: Queryable): Promise<void> {
    return this.change(matchIds, tx, (row, now) => amended(row, withMoreTime(row, ownSeat(row, to), seconds, now)));
  }

  private async change(
    matchIds: string[],
    tx: Queryable,
    decide: (row: MatchRow, now: Date) => MatchChange | null,
  ): Promise<void> {
    for (const id of matchIds.toSorted()) {
      const row = await this.log.lock(id, tx);
      const now = this.time.now();
      const change = row && !row.result && decide(row, now);
      if (change) await this.writer.commit(change, now, tx);
    }
  }
}
