import type { Host } from '../../accounts/account.shapes.js';
import { firstEventAfter, SEATS, type Game, type Result, type Seat, type Viewer } from '../../engine/index.js';
import { paged, type Page } from '../../platform/api/paging.js';
import { Count } from '../../platform/api/shapes.js';
import { ApiError } from '../../platform/errors.js';
import { SECOND } from '../../platform/time/durations.js';
import { EVENTS_PER_PAGE, type EventArgs, type MatchEvent } from '../api/event.shapes.js';
import type { Match, MatchWithTable } from '../api/match.shapes.js';
import type { Table } from '../api/table.shapes.js';
import { deadlineOf, isOnVacation, seatOnTheClock, timeLeft } from '../clocks/clock.js';
import { endOfWeekend } from '../clocks/weekends.js';
import type { MatchRow } from '../match-row.js';
import { whyNoDrawOffer } from '../play/draws.js';
import type { Orders } from '../play/orders.js';
import { reactionOffers, type ReactionOffer } from '../play/reaction-offers.js';
import { canTakeBack } from '../play/take-backs.js';
import type { Terms } from '../terms.js';
import { countThatFit } from './event-pages.js';
import { eventsOf, tableOf } from './table.js';

export type MaybePromise<T> = T | Promise<T>;

/** Loads what the match's row does not hold. */
export interface MatchSources {
  gameAt(row: MatchRow, version: number): Promise<Game>;
  lastActedAt(row: MatchRow, seat: Seat): Promise<number | null>;
  seedOf(matchId: string): Promise<string | null>;
}

/**
 * A match as one viewer may see it: the only form in which one leaves this module. Its fields are copied from the row,
 * and the rest is replayed when first asked for, always at the row's version, so that all parts of an answer agree.
 */
export class SeenMatch implements Match {
  readonly id: string;
  readonly version: number;
  readonly status: Match['status'];
  readonly hosts: Host[];
  readonly awaiting: Seat | null;
  readonly deadline: Date | null;
  readonly result: Result | null;
  readonly terms: Terms;
  readonly release: number;
  readonly clocks: Match['clocks'];
  readonly drawOffer: Seat | null;
  readonly mayOfferDraw: boolean;
  readonly whyAborted: string | null;
  readonly orders: Match['orders'];
  readonly seedCommitment: string;
  readonly startedAt: Date;
  readonly finishedAt: Date | null;
  /** In a push, the version that `events` begin after. */
  eventsSince: number | undefined;

  readonly #row: MatchRow;
  readonly #sources: MatchSources;
  readonly #game: Game | undefined;
  #replay: Promise<Game> | undefined;
  #table: Table | undefined;

  constructor(
    { row, game }: { row: MatchRow; game?: Game },
    readonly you: Viewer,
    now: Date,
    sources: MatchSources,
  ) {
    this.#row = row;
    this.#sources = sources;
    this.#game = game;

    this.id = row.id;
    this.version = row.version;
    this.status = row.result ? 'FINISHED' : 'ACTIVE';
    this.hosts = [row.hosts.FIRST, row.hosts.SECOND];
    this.awaiting = row.awaiting;
    this.deadline = deadlineOf(row);
    this.result = row.result;
    this.terms = row.terms;
    this.release = row.release;
    this.clocks = SEATS.map((seat) => clockOf(row, seat, now));
    this.drawOffer = row.drawOffer;
    this.mayOfferDraw = you !== null && !row.result && !row.drawOffer && whyNoDrawOffer(row, you) === null;
    this.whyAborted = you && row.whyAborted;
    this.orders = you && toOrdersView(row.orders[you]);
    this.seedCommitment = row.seedCommitment;
    this.startedAt = row.startedAt;
    this.finishedAt = row.finishedAt;
  }

  /** Synchronous if the game is in memory, as it is after every action. */
  onTable<Part extends keyof Table>(part: Part): MaybePromise<Table[Part]> {
    if (this.#game) return this.#tableOf(this.#game)[part];
    return this.#currentGame().then((game) => this.#tableOf(game)[part]);
  }

  async tableAt(version: number): Promise<Table> {
    if (version > this.version) throw new ApiError('BAD_USER_INPUT', `The match is only at version ${this.version}.`);
    return tableOf(await this.#sources.gameAt(this.#row, version), this.#row, this.you);
  }

  async events({ sinceVersion, first, after }: EventArgs): Promise<Page<MatchEvent>> {
    const game = await this.#currentGame();
    const since = Math.max(sinceVersion ?? -1, this.eventsSince ?? -1);
    const start = firstEventAfter(game, since);
    const key = { schema: Count, of: (event: MatchEvent) => event.index };
    const pageOf = (size: number): Promise<Page<MatchEvent>> =>
      paged({ first: size, after }, key, (last = -1, take) => {
        const from = Math.max(start, last + 1);
        return eventsOf(game, this.#row, this.you, from, from + take);
      });
    const page = await pageOf(first ?? EVENTS_PER_PAGE);
    const fitting = countThatFit(page.nodes);
    return fitting < page.nodes.length ? pageOf(fitting) : page;
  }

  async lastActedAt(): Promise<number | null> {
    return this.you && this.#sources.lastActedAt(this.#row, this.you);
  }

  async canTakeBack(): Promise<boolean> {
    if (this.you === null || this.you !== this.awaiting || this.#row.sentFrom.length === 0) return false;
    return canTakeBack(this.#row, await this.#currentGame(), this.you);
  }

  async reactionOffers(): Promise<ReactionOffer[]> {
    return this.you && !this.result ? reactionOffers(await this.#currentGame(), this.you) : [];
  }

  async seed(): Promise<string | null> {
    return this.result && this.result.reason !== 'ABORTED' ? this.#sources.seedOf(this.id) : null;
  }

  async withTable(): Promise<MatchWithTable> {
    const table = this.#tableOf(await this.#currentGame());
    return Object.assign({}, table, this, { seed: await this.seed(), canTakeBack: await this.canTakeBack() });
  }

  #currentGame(): Promise<Game> {
    return (this.#replay ??= this.#game ? Promise.resolve(this.#game) : this.#sources.gameAt(this.#row, this.version));
  }

  #tableOf(currentGame: Game): Table {
    return (this.#table ??= tableOf(currentGame, this.#row, this.you));
  }
}

function clockOf(row: MatchRow, seat: Seat, now: Date): Match['clocks'][number] {
  const vacationUntil = isOnVacation(row, seat, now) ? row.vacationUntil[seat] : null;
  const weekendUntil = row.result ? null : endOfWeekend(now, row.weekendZones[seat]);
  const pausedUntil = !row.result && row.pausedUntil && row.pausedUntil > now ? row.pausedUntil : null;
  return {
    seat,
    pausedUntil,
    secondsLeft: timeLeft(row, seat, now) / SECOND,
    running: seat === seatOnTheClock(row) && !(row.terms.vacation && vacationUntil) && !weekendUntil && !pausedUntil,
    weekendUntil,
    secondsGiven: row.timeGiven[seat],
    vacationUntil,
  };
}

function toOrdersView({ stops, plan, droppedPlan, reactions = [], freeOrder = [] }: Orders): Match['orders'] {
  return {
    reactions,
    freeOrder,
    stops,
    plan,
    droppedPlan: droppedPlan && { ...droppedPlan, at: new Date(droppedPlan.at) },
  } as Match['orders'];
}
