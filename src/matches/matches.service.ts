import { Injectable } from '@nestjs/common';
import type { Host } from '../accounts/account.shapes.js';
import { firstEventAfter, type Game, type Seat } from '../engine/index.js';
import { batchedByKey } from '../platform/database/batching.js';
import { Database } from '../platform/database/database.js';
import { notFound } from '../platform/errors.js';
import { Time } from '../platform/time/time.js';
import type { Forecast } from './api/action.shapes.js';
import type { MatchEvent } from './api/event.shapes.js';
import { MatchLog } from './log/match-log.js';
import type { CommittedMatch } from './log/match-writer.js';
import { Replayer } from './log/replayer.js';
import { ownSeat, seatOf, type MatchRow } from './match-row.js';
import { requireActive } from './play/endings.js';
import { forecastPlan } from './play/forecast.js';
import type { PlanStep } from './play/orders.js';
import { PacedReplayer } from './view/paced-replayer.js';
import { SeenMatch, type MatchSources } from './view/seen-match.js';
import { eventsOf, tableOf } from './view/table.js';

interface Recap {
  readonly events: MatchEvent[];
  readonly publicEvents: MatchEvent[];
}

/** Reads one match for one viewer. */
@Injectable()
export class MatchesService {
  private readonly setUpOf = batchedByKey(
    (ids) =>
      this.database.prisma.setUp.findMany({ where: { matchId: { in: ids } }, select: { matchId: true, seed: true } }),
    (setUp) => setUp.matchId,
  );

  /** Those who ask for a match together are given one row, and so share one replay. */
  private readonly replays = new WeakMap<MatchRow, Promise<Game>>();

  private readonly sources: MatchSources = {
    gameAt: (row, version) => (version === row.version ? this.gameOf(row) : this.replayer.gameAt(row, version)),
    lastActedAt: (row, seat) => this.log.lastSentBy(seat, row.id, row.version),
    seedOf: async (matchId) => (await this.setUpOf(matchId))?.seed ?? null,
  };

  constructor(
    private readonly database: Database,
    private readonly log: MatchLog,
    private readonly replayer: Replayer,
    private readonly paced: PacedReplayer,
    private readonly time: Time,
  ) {}

  /** Null if there is no such match, or if it is private and not the viewer's. */
  async find(matchId: string, viewer: Pick<Host, 'id'> | null): Promise<SeenMatch | null> {
    const row = await this.log.read(matchId);
    return isVisible(row, viewer) ? this.showAmongMany(row, viewer) : null;
  }

  /** `find`, for a viewer who has come to see the table. */
  async open(matchId: string, viewer: Pick<Host, 'id'> | null): Promise<SeenMatch | null> {
    const row = await this.replayer.rowToReplay(matchId);
    return isVisible(row, viewer) ? this.show({ row }, viewer) : null;
  }

  async require(matchId: string, viewer: Pick<Host, 'id'> | null): Promise<SeenMatch> {
    const row = await this.log.read(matchId);
    if (!isVisible(row, viewer)) throw notFound('match');
    return this.show({ row }, viewer);
  }

  show(outcome: CommittedMatch, viewer: Pick<Host, 'id'> | null): SeenMatch {
    return new SeenMatch(outcome, seatOf(outcome.row, viewer), this.time.now(), this.sources);
  }

  /** `show` for a row of a list, whose replay waits its turn. */
  showAmongMany(row: MatchRow, viewer: Pick<Host, 'id'> | null): SeenMatch {
    const gameAt = (_row: MatchRow, version: number): Promise<Game> => this.paced.gameAt(row, version, viewer);
    return new SeenMatch({ row }, seatOf(row, viewer), this.time.now(), { ...this.sources, gameAt });
  }

  async forecast(host: Host, matchId: string, steps: PlanStep[]): Promise<Forecast> {
    const row = await this.log.read(matchId);
    if (row === null) throw notFound('match of yours');
    const seat = ownSeat(row, host);
    requireActive(row);

    const { game, ...forecast } = forecastPlan(await this.replayer.gameAt(row), seat, steps, row.orders[seat]);
    const table = tableOf(game, row, seat);
    const isAsked = forecast.end === 'PROMPT' || forecast.end === 'STEP_REFUSED';
    return { ...forecast, table: isAsked ? table : { ...table, prompt: null } };
  }

  /** The last `most` events after `seat`'s last own action and up to `version`, as they and as a spectator saw them. */
  async recap(matchId: string, seat: Seat, version: number, most: number): Promise<Recap> {
    const row = await this.log.read(matchId);
    if (row === null) throw notFound('match');
    const game = await this.replayer.gameAt(row, version);
    const lastActed = await this.log.lastSentBy(seat, matchId, version);
    const from = Math.max(firstEventAfter(game, lastActed ?? -1), game.events.length - most);
    // Even the cards in play are secret in a draft match.
    const publicEvents = row.terms.draft ? [] : eventsOf(game, row, null, from);
    return { events: eventsOf(game, row, seat, from), publicEvents };
  }

  private gameOf(row: MatchRow): Promise<Game> {
    const game = this.replays.get(row) ?? this.replayer.gameAt(row);
    this.replays.set(row, game);
    return game;
  }
}

function isVisible(row: MatchRow | null, viewer: Pick<Host, 'id'> | null): row is MatchRow {
  return row !== null && (row.terms.public || seatOf(row, viewer) !== null);
}
