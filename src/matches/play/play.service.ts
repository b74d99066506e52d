import { Injectable } from '@nestjs/common';
import { isDeepStrictEqual } from 'node:util';
import type { Host } from '../../accounts/account.shapes.js';
import type { Move } from '../../engine/index.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import { ApiError } from '../../platform/errors.js';
import { Time } from '../../platform/time/time.js';
import type { PlayInput, SetOrdersInput, TakeBackInput } from '../api/action.shapes.js';
import { VacationsService } from '../clocks/vacations.service.js';
import { MatchLog } from '../log/match-log.js';
import { MatchWriter } from '../log/match-writer.js';
import { Replayer } from '../log/replayer.js';
import { amended, ownSeat, type MatchRow } from '../match-row.js';
import { MatchesService } from '../matches.service.js';
import type { SeenMatch } from '../view/seen-match.js';
import { BotRegistry } from './bot-registry.js';
import { ChangeBuilder } from './change-builder.js';
import { requireActive, requireVersion } from './endings.js';
import { DEFAULT_STOPS, distinctStops, mergeOrders, type Stop } from './orders.js';

/** A Host's actions and standing orders. */
@Injectable()
export class PlayService {
  constructor(
    private readonly database: Database,
    private readonly log: MatchLog,
    private readonly replayer: Replayer,
    private readonly writer: MatchWriter,
    private readonly bots: BotRegistry,
    private readonly matches: MatchesService,
    private readonly vacations: VacationsService,
    private readonly time: Time,
  ) {}

  async play(host: Host, { matchId, version, action, orders }: PlayInput): Promise<SeenMatch> {
    const outcome = await this.writer.change(matchId, async (row, now, db) => {
      const seat = ownSeat(row, host);
      if (await this.isRepeat(row, version, { seat, action }, db)) return null;
      requireVersion(row, version);
      requireActive(row);
      const game = await this.replayer.gameAt(row, version, db);
      return new ChangeBuilder(row, game, now).addAction(seat, action, orders).build(this.bots);
    });

    // A repeat plays nothing, so it has no game, and must not end a vacation that was taken since.
    const vacationUntil = outcome.game && outcome.row.vacationUntil[ownSeat(outcome.row, host)];
    if (!vacationUntil || vacationUntil <= this.time.now()) return this.matches.show(outcome, host);
    await this.vacations.endByPlaying(host);
    return this.matches.require(matchId, host);
  }

  async takeBack(host: Host, { matchId, version }: TakeBackInput): Promise<SeenMatch> {
    const outcome = await this.writer.change(matchId, async (row, now, db) => {
      const seat = ownSeat(row, host);
      const logged = version < row.version ? await this.log.moveTo(row.id, version + 1, db) : null;
      if (logged?.seat === seat && 'takeBack' in logged.action) return null;
      requireVersion(row, version);
      if (row.result) throw new ApiError('ILLEGAL_ACTION', 'The match is over, so nothing can be taken back.');
      return new ChangeBuilder(row, await this.replayer.gameAt(row, version, db), now).takeBack(seat);
    });
    return this.matches.show(outcome, host);
  }

  async setOrders(host: Host, { matchId, version, orders }: SetOrdersInput): Promise<SeenMatch> {
    const outcome = await this.writer.change(matchId, (row) => {
      const seat = ownSeat(row, host);
      requireVersion(row, version);
      requireActive(row);
      return amended(row, { orders: { ...row.orders, [seat]: mergeOrders(row.orders[seat], orders) } });
    });
    return this.matches.show(outcome, host);
  }

  async defaultStops(host: Host): Promise<Stop[]> {
    const chosen = await this.database.prisma.defaultStops.findUnique({ where: { accountId: host.id } });
    return (chosen?.stops ?? DEFAULT_STOPS) as Stop[];
  }

  async setDefaultStops({ id: accountId }: Host, chosen: Stop[]): Promise<Stop[]> {
    const stops = distinctStops(chosen);
    await this.database.prisma.defaultStops.upsert({
      where: { accountId },
      create: { accountId, stops },
      update: { stops },
    });
    return stops;
  }

  /** Whether this very move was already logged after `version`, as when an answer was lost and the request is sent again. */
  private async isRepeat(row: MatchRow, version: number, move: Move, db: Queryable): Promise<boolean> {
    if (version >= row.version) return false;
    const logged = await this.log.moveTo(row.id, version + 1, db);
    return isDeepStrictEqual(logged, move);
  }
}
