import { Injectable } from '@nestjs/common';
import { lockAccount } from '../../accounts/account-lock.js';
import type { Host } from '../../accounts/account.shapes.js';
import { ReleaseStore } from '../../catalogue/releases/release-store.js';
import { counted } from '../../engine/index.js';
import { withDefaultTerms } from '../../matches/default-terms.js';
import { MatchReferee } from '../../matches/play/match-referee.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import { ApiError, invalidField, notFound } from '../../platform/errors.js';
import { after, DAY, inWords, SECOND } from '../../platform/time/durations.js';
import { Time } from '../../platform/time/time.js';
import { requireClubOrganiser } from '../clubs/club-store.js';
import { roundsFor } from './rules/rounds.js';
import { TournamentProgress } from './tournament-progress.js';
import {
  isRulable,
  requireOrganiser,
  requireRunning,
  TournamentStore,
  type TournamentRow,
} from './tournament-store.js';
import type { CreateTournamentInput, GiveEntrantTimeInput, PauseTournamentInput } from './tournament.shapes.js';
import type { RemoveEntrantInput, RulePairingInput } from './tournament.shapes.js';

export const MAX_UNFINISHED = 20;
const MAX_RULINGS = 2000;
const UNRATED = 1500;

/** What goes on the record. */
interface Act {
  readonly text: string;
  readonly hostIds?: string[];
  readonly reason?: string | null;
  readonly creationKey?: string | null;
}

/** What an organiser does. */
@Injectable()
export class OrganisingService {
  constructor(
    private readonly database: Database,
    private readonly store: TournamentStore,
    private readonly progress: TournamentProgress,
    private readonly releases: ReleaseStore,
    private readonly referee: MatchReferee,
    private readonly time: Time,
  ) {}

  /** Returns its id. A choice that its kind has no use for is ignored. */
  async create(organiser: Host, input: CreateTournamentInput): Promise<string> {
    const { name, kind, clubId, creationKey } = input;
    const organiserId = organiser.id;
    if (clubId) await requireClubOrganiser(clubId, organiser, this.database);
    else if (input.joining === 'CLUB') throw invalidField('clubId', 'Name the club whose members may join.');
    const terms = withDefaultTerms(input);
    const release = await this.releases.current();
    const format = release.format(terms.format);
    if (!format || format.retired) throw invalidField('format', 'Choose a format that is played on this server.');
    const data = {
      ...{ organiserId, clubId, creationKey, name, kind, terms, status: 'SIGN_UP', createdAt: this.time.now() },
      description: input.description ?? '',
      joining: input.joining ?? (clubId ? 'CLUB' : 'LINK'),
      deckLists: input.deckLists ?? 'CLOSED',
      lockedDecks: input.lockedDecks ?? kind !== 'LADDER',
      release: (input.pinned ?? kind !== 'LADDER') ? release.number : null,
      paced: kind === 'ROUND_ROBIN' && Boolean(input.paced),
      bestOf: kind === 'KNOCKOUT' ? (input.bestOf ?? 1) : 1,
      rounds: kind === 'SWISS' ? input.rounds : null,
    };
    return this.database.transaction(async (tx) => {
      await lockAccount(organiserId, tx);
      const made = creationKey && (await tx.prisma.tournament.findFirst({ where: { organiserId, creationKey } }));
      if (made) return made.id;
      if ((await tx.prisma.tournament.count({ where: { organiserId, finishedAt: null } })) >= MAX_UNFINISHED) {
        throw new ApiError('LIMIT_REACHED', `A Host may run at most ${MAX_UNFINISHED} tournaments at once.`);
      }
      return (await tx.prisma.tournament.create({ data, select: { id: true } })).id;
    });
  }

  /** Seeds the entrants by rating, and then by when they joined. The director pairs the first round. */
  start(organiser: Host, id: string): Promise<void> {
    return this.act(organiser, id, async (tournament, tx) => {
      if (tournament.status !== 'SIGN_UP') {
        requireRunning(tournament);
        return null;
      }
      await tx.query(HOLD_ENTRANTS, [id]);
      const { kind, terms } = tournament;
      const { length: entrants } = await tx.query(SEED, [id, terms.format]);
      if (entrants < 2 && kind !== 'LADDER') throw new ApiError('CONFLICT', 'It takes two entrants to start.');
      const leftOut = kind === 'LADDER' ? ['PLAYING'] : ['PLAYING', 'WAITING'];
      await tx.prisma.entrant.deleteMany({ where: { tournamentId: id, seed: null, status: { in: leftOut } } });
      const data = {
        status: 'RUNNING',
        startedAt: this.time.now(),
        rounds: roundsFor(kind, entrants, tournament.rounds),
      };
      await tx.prisma.tournament.update({ where: { id }, data });
      return null;
    });
  }

  end(organiser: Host, id: string): Promise<void> {
    return this.act(organiser, id, (tournament, tx) => this.endNow(tournament, tx));
  }

  /** A running ladder finishes as it stands. Any other tournament is called off. */
  async endNow(tournament: TournamentRow, tx: Queryable): Promise<Act | null> {
    const { id, kind, status, finishedAt } = tournament;
    if (finishedAt) return null;
    await this.referee.abort(await this.store.runningMatches({ tournamentId: id }, tx), 'ENDED', tx);
    if (kind === 'LADDER' && status === 'RUNNING') {
      await this.progress.settle(tournament, tx);
      await this.progress.finish(tournament, tx);
      return { text: 'Ended the ladder.' };
    }
    await tx.prisma.tournament.update({ where: { id }, data: { status: 'CANCELLED', finishedAt: this.time.now() } });
    return { text: 'Called the tournament off.' };
  }

  pause(organiser: Host, { tournamentId, days, reason }: PauseTournamentInput): Promise<void> {
    return this.act(organiser, tournamentId, async (tournament, tx) => {
      requireRunning(tournament);
      if (days === 0 && tournament.pausedUntil === null) return null;
      const pausedUntil = days > 0 ? after(this.time.now(), days * DAY) : null;
      await tx.prisma.tournament.update({ where: { id: tournamentId }, data: { pausedUntil } });
      await this.referee.pause(await this.store.runningMatches({ tournamentId }, tx), pausedUntil, tx);
      return { text: days > 0 ? `Paused play for ${counted(days, 'day')}.` : 'Ended the pause.', reason };
    });
  }

  giveTime(
    organiser: Host,
    { tournamentId, hostId, seconds, reason, creationKey }: GiveEntrantTimeInput,
  ): Promise<void> {
    return this.act(organiser, tournamentId, async (_tournament, tx) => {
      if (creationKey && (await tx.prisma.ruling.count({ where: { tournamentId, creationKey } })) > 0) return null;
      const matchIds = await this.store.runningMatches({ tournamentId, hostIds: { has: hostId } }, tx);
      if (matchIds.length === 0) throw new ApiError('CONFLICT', 'They have no match running in this tournament.');
      await this.referee.giveTime(matchIds, { id: hostId }, seconds, tx);
      const text = `Gave an entrant ${inWords(seconds * SECOND)} in each running match.`;
      return { text, hostIds: [hostId], reason, creationKey };
    });
  }

  /** Also turns an applicant down. Neither can join again. */
  remove(organiser: Host, { tournamentId, hostId, reason }: RemoveEntrantInput): Promise<void> {
    return this.act(organiser, tournamentId, async (tournament, tx) => {
      if (tournament.status !== 'SIGN_UP') requireRunning(tournament);
      const where = { tournamentId, accountId: hostId };
      const entrant = await tx.prisma.entrant.findFirst({ where });
      if (entrant === null) throw notFound('entrant');
      await tx.prisma.entrant.updateMany({ where, data: { status: 'REMOVED' } });
      const wasListed = entrant.status === 'PLAYING' || entrant.status === 'WITHDRAWN';
      return wasListed ? { text: 'Removed an entrant.', hostIds: [hostId], reason } : null;
    });
  }

  rule(organiser: Host, { tournamentId, pairingId, winnerId, reason }: RulePairingInput): Promise<void> {
    return this.act(organiser, tournamentId, async (tournament, tx) => {
      const { kind } = tournament;
      const pairing = await tx.prisma.tournamentPairing.findUnique({ where: { id: pairingId, tournamentId } });
      if (pairing?.hostIds.length !== 2) throw notFound('pairing of two Hosts');
      if (winnerId === null ? kind === 'KNOCKOUT' : !pairing.hostIds.includes(winnerId)) {
        throw invalidField('winnerId', 'Name one of its two Hosts as the winner.');
      }
      if (pairing.outcome === 'RULED' && pairing.winnerId === winnerId) return null;
      if (!isRulable(tournament, pairing)) throw new ApiError('CONFLICT', 'This result can no longer be changed.');
      await this.progress.record(tournament, pairing, { outcome: 'RULED', winnerId }, tx);
      const hostIds = pairing.hostIds.toSorted((a, b) => Number(b === winnerId) - Number(a === winnerId));
      const result = winnerId ? 'a win for the first named' : 'a draw';
      return { text: `Ruled a pairing of round ${pairing.round} ${result}.`, hostIds, reason };
    });
  }

  /** Does `work` as the organiser, puts what it returns on the record, and settles what follows, all in one commit. */
  private async act(
    organiser: Host,
    tournamentId: string,
    work: (tournament: TournamentRow, tx: Queryable) => Promise<Act | null>,
  ): Promise<void> {
    await this.referee.catchUp();
    await this.store.change(tournamentId, async (tournament, tx) => {
      await requireOrganiser(tournament, organiser, tx);
      const act = await work(tournament, tx);
      const changed = await this.store.find(tournamentId, tx);
      if (act) {
        const isEnding = changed?.status !== tournament.status;
        if (!isEnding && (await tx.prisma.ruling.count({ where: { tournamentId } })) >= MAX_RULINGS) {
          throw new ApiError('LIMIT_REACHED', `A tournament can have at most ${MAX_RULINGS} rulings.`);
        }
        const actorId = organiser.id === tournament.organiserId ? null : organiser.id;
        await tx.prisma.ruling.createMany({
          data: { tournamentId, actorId, at: this.time.now(), hostIds: [], ...act },
        });
      }
      if (tournament.status === 'RUNNING' && changed?.status === 'RUNNING') await this.progress.settle(changed, tx);
    });
  }
}

/** An account that closes deletes its entry without the tournament's lock. */
const HOLD_ENTRANTS = {
  name: 'hold-entrants',
  text: 'SELECT FROM entrants WHERE tournament_id = $1 FOR UPDATE',
};

const SEED = {
  name: 'seed-entrants',
  text: `
    WITH seeded AS MATERIALIZED (
      SELECT e.account_id AS id, row_number() OVER (ORDER BY coalesce(r.rating, ${UNRATED}) DESC, e.joined_at, e.account_id) AS place
      FROM entrants e JOIN accounts a ON a.id = e.account_id LEFT JOIN ratings r ON r.account_id = a.id AND r.format = $2
      WHERE e.tournament_id = $1 AND e.status = 'PLAYING' AND a.closed_at IS NULL AND a.suspended_at IS NULL
    )
    UPDATE entrants e SET seed = place FROM seeded WHERE e.tournament_id = $1 AND e.account_id = seeded.id RETURNING 1`,
};
