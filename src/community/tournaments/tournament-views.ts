import { Injectable } from '@nestjs/common';
import type { Host } from '../../accounts/account.shapes.js';
import type { DeckList } from '../../decks/deck-list.js';
import { mapPage, newestFirst, type Page } from '../../platform/api/paging.js';
import { Database } from '../../platform/database/database.js';
import type { Prisma } from '../../platform/database/prisma.js';
import { notFound } from '../../platform/errors.js';
import { giveWay } from '../../platform/pacing/give-way.js';
import { Time } from '../../platform/time/time.js';
import { LADDER_REACH, whyNoChallenge } from './rules/ladder.js';
import { SUMMED_UP, TournamentReader, type SummedUpRow, type WholeTournament } from './tournament-reader.js';
import { isPaused, organiserIdsOf, TournamentStore, type TournamentRow } from './tournament-store.js';
import type { EntrantDeck, EntrantInput, Tournament, TournamentsArgs, TournamentSummary } from './tournament.shapes.js';

/** Reads tournaments. Nothing here reads a match but its id. */
@Injectable()
export class TournamentViews {
  constructor(
    private readonly database: Database,
    private readonly store: TournamentStore,
    private readonly reader: TournamentReader,
    private readonly time: Time,
  ) {}

  listed(args: TournamentsArgs): Promise<Page<TournamentSummary>> {
    return this.page(args, { joining: { in: ['OPEN', 'APPROVAL'] }, organiser: { suspendedAt: null } });
  }

  /** A tournament's id lets anyone join one that is by link, so those are shown only `withLinks`. */
  ofClub(clubId: string, args: TournamentsArgs, withLinks: boolean): Promise<Page<TournamentSummary>> {
    return this.page(args, { clubId, ...(!withLinks && { joining: { not: 'LINK' } }) });
  }

  own({ id }: Host, args: TournamentsArgs): Promise<Page<TournamentSummary>> {
    return this.page(args, { OR: [{ organiserId: id }, { entrants: { some: { accountId: id } } }] });
  }

  async require(id: string, viewer: Host | null): Promise<Tournament> {
    const tournament = await this.find(id, viewer);
    if (tournament === null) throw notFound('tournament');
    return tournament;
  }

  async find(id: string, viewer: Host | null): Promise<Tournament | null> {
    const whole = await this.reader.read(id);
    if (whole === null) return null;
    const { row, lists } = whole;
    const youOrganise = viewer !== null && (await organiserIdsOf(row, this.database)).includes(viewer.id);
    const summary = this.toSummary(row);
    const takesChallenges = summary.kind === 'LADDER' && summary.status === 'RUNNING' && !summary.pausedUntil;
    // Each reader's answer may be long to write.
    await giveWay();
    return {
      ...summary,
      ...lists,
      youOrganise,
      challengeable: takesChallenges && viewer ? this.challengeableBy(viewer, whole) : [],
      applicants: lists.applicants.filter((host) => youOrganise || host.id === viewer?.id),
    };
  }

  /** Null unless it is the viewer's own, or the lists are open by now. */
  async deckOf({ tournamentId, hostId }: EntrantInput, viewer: Host | null): Promise<EntrantDeck | null> {
    const tournament = await this.store.find(tournamentId);
    const entrant = await this.database.prisma.entrant.findFirst({ where: { tournamentId, accountId: hostId } });
    if (tournament === null || entrant === null) return null;
    const { deckLists, status } = tournament;
    const isOpen = deckLists === 'FROM_START' || (deckLists === 'AT_END' && status === 'FINISHED');
    if (viewer?.id !== hostId && !(isOpen && entrant.seed !== null)) return null;
    const { name, entries } = entrant.deck as DeckList;
    return { name, entries: (await this.store.releaseOf(tournament)).deckOf(entries) };
  }

  private challengeableBy({ id }: Host, { standings, results, lists }: WholeTournament): Host[] {
    const own = standings.findIndex((entrant) => entrant.id === id);
    return lists.entrants
      .slice(Math.max(0, own - LADDER_REACH), Math.max(0, own))
      .map(({ host }) => host)
      .filter((above) => whyNoChallenge([id, above.id], standings, results, this.time.now()) === null);
  }

  private async page(
    { status, ...args }: TournamentsArgs,
    filter: Prisma.TournamentWhereInput,
  ): Promise<Page<TournamentSummary>> {
    const rows = await newestFirst(args, (page) =>
      this.database.prisma.tournament.findMany({
        ...page,
        where: { ...page.where, ...filter, ...(status && { status }) },
        include: SUMMED_UP,
      }),
    );
    return mapPage(rows, (row) => this.toSummary(row));
  }

  private toSummary({ organiser, club, _count, ...stored }: SummedUpRow): TournamentSummary {
    const row = stored as TournamentRow;
    const pausedUntil = row.status === 'RUNNING' && isPaused(row, this.time.now()) ? row.pausedUntil : null;
    return { ...row, organiser, club, entrantCount: _count.entrants, pausedUntil };
  }
}
