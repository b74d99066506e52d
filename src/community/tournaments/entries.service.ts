import { Injectable } from '@nestjs/common';
import type { Host } from '../../accounts/account.shapes.js';
import { deckProblemsIn } from '../../catalogue/formats/deck-problems.js';
import { CardPools } from '../../decks/card-pool.js';
import type { DeckList } from '../../decks/deck-list.js';
import { DecksService } from '../../decks/decks.service.js';
import { requirePlayable } from '../../decks/playable.js';
import { MatchReferee } from '../../matches/play/match-referee.js';
import type { Queryable } from '../../platform/database/database.js';
import { asJson } from '../../platform/database/json.js';
import { ApiError, notFound } from '../../platform/errors.js';
import { Time } from '../../platform/time/time.js';
import { belongs, roleIn } from '../clubs/club-store.js';
import { whyNoChallenge } from './rules/ladder.js';
import { TournamentNotices } from './tournament-notices.js';
import { TournamentProgress } from './tournament-progress.js';
import {
  isPaused,
  organiserIdsOf,
  requireOrganiser,
  requireRunning,
  TournamentStore,
  type TournamentRow,
} from './tournament-store.js';
import type { EntrantInput, JoinTournamentInput, TournamentKind } from './tournament.shapes.js';

const MAX_ENTRANTS: Record<TournamentKind, number> = { ROUND_ROBIN: 40, SWISS: 1024, KNOCKOUT: 1024, LADDER: 1024 };
const MAX_LADDER_CHALLENGES = 10_000;

/** Joining and leaving a tournament, and challenging on a ladder. */
@Injectable()
export class EntriesService {
  constructor(
    private readonly store: TournamentStore,
    private readonly progress: TournamentProgress,
    private readonly decks: DecksService,
    private readonly pools: CardPools,
    private readonly referee: MatchReferee,
    private readonly notices: TournamentNotices,
    private readonly time: Time,
  ) {}

  /** For a Host who has joined already, it registers another deck. */
  async join(host: Host, { tournamentId, deckId }: JoinTournamentInput): Promise<void> {
    const deck = await this.decks.listToPlay(host.id, deckId, await this.pools.published());
    await this.store.change(tournamentId, async (tournament, tx) => {
      const { terms, status, lockedDecks } = tournament;
      if (status !== 'SIGN_UP') requireRunning(tournament);
      const release = await this.store.releaseOf(tournament, tx);
      requirePlayable(deck, release, terms.format);
      const where = { tournamentId, accountId: host.id };
      const before = await tx.prisma.entrant.findFirst({ where });
      if (before?.status === 'REMOVED') throw new ApiError('FORBIDDEN', 'You have been removed from this tournament.');
      if (before === null || before.status === 'WITHDRAWN') {
        await this.enter(tournament, host, deck, before !== null, tx);
        return;
      }
      const wasLegal = deckProblemsIn(before.deck as DeckList, release, terms.format).length === 0;
      if (lockedDecks && before.seed !== null && wasLegal) {
        throw new ApiError('CONFLICT', 'Decks are locked, since the tournament has started.');
      }
      await tx.prisma.entrant.updateMany({ where, data: { deck: asJson(deck) } });
    });
  }

  accept(organiser: Host, { tournamentId, hostId }: EntrantInput): Promise<void> {
    return this.store.change(tournamentId, async (tournament, tx) => {
      await requireOrganiser(tournament, organiser, tx);
      const entrant = await tx.prisma.entrant.findFirst({ where: { tournamentId, accountId: hostId } });
      if (entrant?.status === 'PLAYING') return;
      if (entrant?.status !== 'WAITING') throw notFound('applicant');
      requireTakingEntrants(tournament);
      await this.admit(tournament, hostId, tx);
      await this.notices.accepted(tournament, hostId, tx);
    });
  }

  /** Their running matches are conceded, and their later pairings forfeited. */
  leave(host: Host, tournamentId: string): Promise<void> {
    return this.store.change(tournamentId, async (tournament, tx) => {
      const where = { tournamentId, accountId: host.id, status: { in: ['WAITING', 'PLAYING'] } };
      await tx.prisma.entrant.deleteMany({ where: { ...where, seed: null } });
      if (tournament.status !== 'RUNNING') return;
      await tx.prisma.entrant.updateMany({ where, data: { status: 'WITHDRAWN' } });
      await this.referee.concede(
        await this.store.runningMatches({ tournamentId, hostIds: { has: host.id } }, tx),
        host,
        tx,
      );
      await this.progress.settle(tournament, tx);
    });
  }

  challenge(host: Host, { tournamentId, hostId }: EntrantInput): Promise<void> {
    return this.store.change(tournamentId, async (tournament, tx) => {
      if (tournament.kind !== 'LADDER') throw new ApiError('CONFLICT', 'Only a ladder has challenges.');
      requireRunning(tournament);
      if (isPaused(tournament, this.time.now())) throw new ApiError('CONFLICT', 'The ladder is paused.');
      await this.progress.settle(tournament, tx);
      const hostIds: [string, string] = [host.id, hostId];
      const theirs = await tx.prisma.tournamentPairing.findMany({
        where: { tournamentId, hostIds: { hasSome: hostIds } },
      });
      if (theirs.some((pairing) => pairing.outcome === null && pairing.hostIds.join() === hostIds.join())) return;
      const challengedAt = this.time.now();
      const refusal = whyNoChallenge(hostIds, await this.store.seededIn(tournamentId, tx), theirs, challengedAt);
      if (refusal) throw new ApiError('CONFLICT', refusal);
      const round = tournament.round + 1;
      if (round > MAX_LADDER_CHALLENGES)
        throw new ApiError('LIMIT_REACHED', 'This ladder has had all the challenges that it can.');
      await tx.prisma.tournamentPairing.create({
        data: { tournamentId, round, slot: 0, hostIds, needsMatch: true, challengedAt },
      });
      await tx.prisma.tournament.update({ where: { id: tournamentId }, data: { round } });
    });
  }

  private async enter(
    tournament: TournamentRow,
    host: Host,
    deck: DeckList,
    isBack: boolean,
    tx: Queryable,
  ): Promise<void> {
    const { id: tournamentId, organiserId, clubId, joining, kind } = tournament;
    requireTakingEntrants(tournament);
    if (joining === 'CLUB' && !(clubId && belongs(await roleIn(clubId, host, tx)))) {
      throw new ApiError('FORBIDDEN', 'Only members of its club can join it.');
    }
    if ((await tx.prisma.block.count({ where: { blockerId: organiserId, blockedId: host.id } })) > 0) {
      throw new ApiError('FORBIDDEN', 'Its organiser is not taking entries from you.');
    }
    const where = { tournamentId, accountId: host.id };
    const entry = { status: 'WAITING', deck: asJson(deck), joinedAt: this.time.now() };
    if (isBack) {
      await tx.prisma.entrant.updateMany({ where, data: entry });
    } else {
      if (
        (await tx.prisma.entrant.count({ where: { tournamentId, status: { not: 'REMOVED' } } })) >= MAX_ENTRANTS[kind]
      ) {
        throw new ApiError('LIMIT_REACHED', `The tournament is full: it takes ${MAX_ENTRANTS[kind]} entrants.`);
      }
      await tx.prisma.entrant.createMany({ data: { ...where, ...entry } });
    }
    const mustApply = joining === 'APPROVAL' && !isBack && !(await organiserIdsOf(tournament, tx)).includes(host.id);
    if (!mustApply) await this.admit(tournament, host.id, tx);
  }

  /** On a running ladder, at the bottom. */
  private async admit({ id: tournamentId, status }: TournamentRow, accountId: string, tx: Queryable): Promise<void> {
    const lowest = status === 'RUNNING' ? ((await this.store.seededIn(tournamentId, tx)).at(-1)?.seed ?? 0) : null;
    const data = { status: 'PLAYING', seed: lowest === null ? null : lowest + 1 };
    await tx.prisma.entrant.updateMany({ where: { tournamentId, accountId }, data });
  }
}

function requireTakingEntrants({ status, kind }: TournamentRow): void {
  if (status === 'SIGN_UP' || (status === 'RUNNING' && kind === 'LADDER')) return;
  throw new ApiError('CONFLICT', 'The tournament takes no more entrants.');
}
