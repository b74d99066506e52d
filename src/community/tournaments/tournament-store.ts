import { Injectable } from '@nestjs/common';
import type { Host } from '../../accounts/account.shapes.js';
import { ReleaseStore } from '../../catalogue/releases/release-store.js';
import type { Release } from '../../catalogue/releases/release.js';
import type { Terms } from '../../matches/terms.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import type { Prisma } from '../../platform/database/prisma.js';
import { ApiError, notFound } from '../../platform/errors.js';
import type { Paired, Seeded } from './rules/standings.js';
import type { TournamentSummary } from './tournament.shapes.js';

type Choices = Pick<TournamentSummary, 'kind' | 'status' | 'joining' | 'deckLists'> & { terms: Terms };
export type TournamentRow = Omit<Prisma.TournamentGetPayload<object>, keyof Choices> & Choices;

const LOCK = { name: 'lock-tournament', text: 'SELECT FROM tournaments WHERE id = $1 FOR NO KEY UPDATE' };

const SEEDED = {
  name: 'seeded-entrants',
  text: `
    SELECT account_id AS id, seed, status = 'PLAYING' AS playing FROM entrants
    WHERE tournament_id = $1 AND seed IS NOT NULL ORDER BY seed`,
};

/** Every change to a tournament holds its row's lock, which is taken before that of any account or match. */
@Injectable()
export class TournamentStore {
  constructor(
    private readonly database: Database,
    private readonly releases: ReleaseStore,
  ) {}

  change<Result>(id: string, work: (tournament: TournamentRow, tx: Queryable) => Promise<Result>): Promise<Result> {
    return this.database.transaction(async (tx) => work(await this.lock(id, tx), tx));
  }

  async lock(id: string, tx: Queryable): Promise<TournamentRow> {
    await tx.query(LOCK, [id]);
    const tournament = await this.find(id, tx);
    if (tournament === null) throw notFound('tournament');
    return tournament;
  }

  async find(id: string, db: Queryable = this.database): Promise<TournamentRow | null> {
    return (await db.prisma.tournament.findUnique({ where: { id } })) as TournamentRow | null;
  }

  releaseOf({ release }: TournamentRow, db: Queryable = this.database): Promise<Release> {
    return release === null ? this.releases.current(db) : this.releases.byNumber(release, db);
  }

  /** Those who took part at the start, or have on a ladder, best seed first. */
  seededIn(tournamentId: string, db: Queryable): Promise<Seeded[]> {
    return db.query(SEEDED, [tournamentId]);
  }

  async runningMatches(pairing: Prisma.TournamentPairingWhereInput, db: Queryable): Promise<string[]> {
    const links = await db.prisma.tournamentMatch.findMany({ where: { pairing, match: { status: 'ACTIVE' } } });
    return links.map(({ matchId }) => matchId);
  }
}

/** Whoever organises its club now or, if it has none, the Host who made it. */
export async function organiserIdsOf(
  { clubId, organiserId }: Pick<TournamentRow, 'clubId' | 'organiserId'>,
  db: Queryable,
): Promise<string[]> {
  const ofClub = clubId ? await db.prisma.clubMember.findMany({ where: { clubId, role: 'ORGANISER' } }) : [];
  return ofClub.length > 0 ? ofClub.map(({ accountId }) => accountId) : [organiserId];
}

export async function requireOrganiser(tournament: TournamentRow, host: Host, db: Queryable): Promise<void> {
  if ((await organiserIdsOf(tournament, db)).includes(host.id)) return;
  throw new ApiError('FORBIDDEN', 'Only its organiser can do that.');
}

export function requireRunning({ status }: TournamentRow): void {
  if (status === 'RUNNING') return;
  throw new ApiError('CONFLICT', status === 'SIGN_UP' ? 'The tournament has not started.' : 'The tournament is over.');
}

export function isPaused({ pausedUntil }: TournamentRow, now: Date): boolean {
  return pausedUntil !== null && pausedUntil > now;
}

/** A result stands once later play depends on it. */
export function isRulable(
  { kind, status, round }: Pick<TournamentRow, 'kind' | 'status' | 'round'>,
  pairing: Paired,
): boolean {
  if (status === 'CANCELLED' || pairing.hostIds.length < 2) return false;
  if (kind === 'LADDER') return status === 'RUNNING' && pairing.outcome === null;
  return kind !== 'KNOCKOUT' || pairing.round === round;
}
