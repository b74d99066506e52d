import { Injectable } from '@nestjs/common';
import type { Host } from '../../accounts/account.shapes.js';
import { HOST_FIELDS } from '../../accounts/hosts.service.js';
import type { DeckList } from '../../decks/deck-list.js';
import { mapPage, newestFirst, type Page } from '../../platform/api/paging.js';
import { Database } from '../../platform/database/database.js';
import type { Prisma } from '../../platform/database/prisma.js';
import { notFound } from '../../platform/errors.js';
import { Time } from '../../platform/time/time.js';
import { LADDER_REACH, whyNoChallenge } from './rules/ladder.js';
import { standingsOf } from './rules/standings.js';
import {
  IN_ORDER,
  isPaused,
  isRulable,
  organiserIdsOf,
  TournamentStore,
  type TournamentRow,
} from './tournament-store.js';
import type { EntrantDeck, EntrantInput, EntrantStatus, PairingOutcome } from './tournament.shapes.js';
import type { Tournament, TournamentsArgs, TournamentSummary } from './tournament.shapes.js';

const SUMMED_UP = {
  organiser: { select: HOST_FIELDS },
  club: { where: { closedAt: null }, select: { id: true, name: true } },
  _count: { select: { entrants: { where: { status: 'PLAYING' } } } },
} as const;

/** Reads tournaments. Nothing here reads a match but its id. */
@Injectable()
export class TournamentViews {
  constructor(
    private readonly database: Database,
    private readonly store: TournamentStore,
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
    const { prisma } = this.database;
    // In this order, so that a tournament never reads as finished without its results, nor a pairing lacks its Hosts.
    const row = await prisma.tournament.findUnique({ where: { id }, include: SUMMED_UP });
    if (row === null) return null;
    const where = { tournamentId: id };
    const pairings = await prisma.tournamentPairing.findMany({
      where,
      include: { matches: { select: { matchId: true }, orderBy: { matchId: 'asc' } } },
      orderBy: IN_ORDER,
    });
    const rulings = await prisma.ruling.findMany({
      where,
      include: { actor: { select: HOST_FIELDS } },
      orderBy: { id: 'asc' },
    });
    const entrants = await prisma.entrant.findMany({
      where,
      select: { status: true, seed: true, account: { select: HOST_FIELDS } },
      orderBy: [{ joinedAt: 'asc' }, { accountId: 'asc' }],
    });

    const youOrganise = viewer !== null && (await organiserIdsOf(row, this.database)).includes(viewer.id);
    const summary = this.toSummary(row);
    const byId = new Map(entrants.map((entrant) => [entrant.account.id, entrant]));
    const hostsOf = (ids: readonly (string | null)[]): Host[] =>
      ids.flatMap((each) => byId.get(each ?? '')?.account ?? []);
    const seeded = entrants
      .filter(({ seed, status }) => seed !== null || status === 'PLAYING')
      .map(({ account, seed, status }, place) => ({
        id: account.id,
        seed: seed ?? place + 1,
        playing: status === 'PLAYING',
      }));
    const standings = standingsOf(summary.kind, seeded, pairings);
    const own = standings.findIndex((entrant) => entrant.id === viewer?.id);
    const takesChallenges = summary.kind === 'LADDER' && summary.status === 'RUNNING' && !summary.pausedUntil;
    const challengeable = (takesChallenges && own > 0 ? standings.slice(Math.max(0, own - LADDER_REACH), own) : [])
      .map((entrant) => entrant.id)
      .filter((above) => whyNoChallenge([viewer?.id ?? '', above], standings, pairings, this.time.now()) === null);
    return {
      ...summary,
      youOrganise,
      challengeable: hostsOf(challengeable),
      entrants: standings.flatMap(({ id: hostId, ...standing }, place) => {
        const { account: host, status } = byId.get(hostId) ?? {};
        const { points, opponentsPoints, beatenPoints, seed } = standing;
        const scores = { rank: place + 1, points, opponentsPoints, beatenPoints, seed };
        return host ? [{ host, ...scores, status: status as EntrantStatus }] : [];
      }),
      pairings: pairings.map(({ id: pairingId, round, hostIds, matches, outcome, winnerId }) => ({
        id: pairingId,
        round,
        hosts: hostsOf(hostIds),
        matchId: matches.at(-1)?.matchId ?? null,
        matchIds: matches.map(({ matchId }) => matchId),
        outcome: outcome as PairingOutcome | null,
        winner: hostsOf([winnerId])[0] ?? null,
        rulable: isRulable(summary, { round, hostIds, outcome, winnerId }),
      })),
      applicants: entrants
        .filter(({ status, account }) => status === 'WAITING' && (youOrganise || account.id === viewer?.id))
        .map(({ account }) => account),
      rulings: rulings.map(({ at, actor, text, hostIds, reason }) => ({
        at,
        by: actor ?? row.organiser,
        text,
        hosts: hostsOf(hostIds),
        reason,
      })),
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

  private toSummary({
    organiser,
    club,
    _count,
    ...stored
  }: Prisma.TournamentGetPayload<{ include: typeof SUMMED_UP }>): TournamentSummary {
    const row = stored as TournamentRow;
    const pausedUntil = row.status === 'RUNNING' && isPaused(row, this.time.now()) ? row.pausedUntil : null;
    return { ...row, organiser, club, entrantCount: _count.entrants, pausedUntil };
  }
}
