import { Injectable } from '@nestjs/common';
import type { Host } from '../../accounts/account.shapes.js';
import { notBlockedWith } from '../../accounts/block-checks.js';
import { HOST_FIELDS } from '../../accounts/hosts.service.js';
import { deckProblemsIn, summarise } from '../../catalogue/formats/deck-problems.js';
import { ReleaseStore } from '../../catalogue/releases/release-store.js';
import type { Release } from '../../catalogue/releases/release.js';
import type { DeckList } from '../../decks/deck-list.js';
import { commitmentTo } from '../../engine/index.js';
import type { Terms } from '../../matches/terms.js';
import { maySee, WITH_AUDIENCE } from '../../matches/view/audience.js';
import { mapPage, MAX_PAGE_SIZE, newestFirst, type Page } from '../../platform/api/paging.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import type { Prisma } from '../../platform/database/prisma.js';
import { Time } from '../../platform/time/time.js';
import type { Challenge, ChallengeStatus, OpenChallengesArgs, OwnChallengesArgs } from './challenge.shapes.js';

const ROWS_AT_ONCE = MAX_PAGE_SIZE + 1;

export const WITH_HOSTS = { challenger: { select: HOST_FIELDS }, opponent: { select: HOST_FIELDS } } as const;

/** It holds a seed and a deck list, so it must not leave the lobby unconverted. */
export type ChallengeRow = Prisma.ChallengeGetPayload<{ include: typeof WITH_HOSTS }>;

export function statusOf(row: ChallengeRow, now: Date): ChallengeStatus {
  return row.status === 'OPEN' && row.expiresAt <= now ? 'EXPIRED' : row.status;
}

export function withStatus(status: ChallengeStatus, now: Date): Prisma.ChallengeWhereInput {
  if (status === 'OPEN') return { status, expiresAt: { gt: now } };
  return status === 'EXPIRED' ? { status: 'OPEN', expiresAt: { lte: now } } : { status };
}

/** A challenge to a named Host is visible only to the two of them. */
export function isVisibleTo(row: ChallengeRow, viewer: Host | null): boolean {
  return row.opponentId === null || viewer?.id === row.opponentId || viewer?.id === row.challengerId;
}

export function toChallenge(row: ChallengeRow, now: Date, whyUnplayable: string | null = null): Challenge {
  const { id, challenger, opponent, listed, createdAt, expiresAt, matchId, rematchOfId } = row;
  const derived = { status: statusOf(row, now), terms: row.terms as Terms, seedCommitment: commitmentTo(row.seed) };
  return { id, challenger, opponent, listed, createdAt, expiresAt, matchId, rematchOfId, whyUnplayable, ...derived };
}

/** The rematch of a match that stands in the way of another: one on offer, or one being played. */
export function standingRematchOf(matchId: string, now: Date): Prisma.ChallengeWhereInput {
  return { rematchOfId: matchId, OR: [{ match: { status: 'ACTIVE' } }, withStatus('OPEN', now)] };
}

/** A draft match is held to the draft, which is checked only as it starts. */
function whyUnplayable(row: ChallengeRow, viewer: Host | null, release: Release, now: Date): string | null {
  const { format, draft } = row.terms as Terms;
  if (draft || statusOf(row, now) !== 'OPEN') return null;
  const problems = deckProblemsIn(row.deck as DeckList, release, format);
  if (problems.length === 0) return null;
  return viewer?.id === row.challengerId
    ? `Nobody can accept it, because your deck can no longer be played. ${summarise(problems)} Withdraw it, and make another.`
    : `It cannot be accepted, because ${row.challenger.username}'s deck can no longer be played.`;
}

/** Reads challenges. */
@Injectable()
export class ChallengeListsService {
  constructor(
    private readonly database: Database,
    private readonly releases: ReleaseStore,
    private readonly time: Time,
  ) {}

  async find(id: string, viewer: Host | null): Promise<Challenge | null> {
    const row = await this.database.prisma.challenge.findUnique({
      where: { id },
      include: { ...WITH_HOSTS, ...WITH_AUDIENCE },
    });
    if (row === null || !isVisibleTo(row, viewer)) return null;
    const seesMatch = row.match && maySee(row.match, viewer?.id);
    return this.show(seesMatch ? row : { ...row, matchId: null }, viewer, await this.releases.current());
  }

  async rematchOf(matchId: string, host: Host): Promise<Challenge | null> {
    const where = standingRematchOf(matchId, this.time.now());
    const row = await this.database.prisma.challenge.findFirst({ where, include: WITH_HOSTS });
    return row && isVisibleTo(row, host) ? this.show(row, host, await this.releases.current()) : null;
  }

  async own(host: Host, { direction, status, ...args }: OwnChallengesArgs): Promise<Page<Challenge>> {
    const sent = direction === 'RECEIVED' ? [] : [{ challengerId: host.id }];
    const received = direction === 'SENT' ? [] : [{ opponentId: host.id }];
    const filter = { OR: [...sent, ...received], ...(status && withStatus(status, this.time.now())) };
    const release = await this.releases.current();
    const rows = await newestFirst(args, ({ where, take }) => this.newest({ ...where, ...filter }, take));
    return mapPage(rows, (row) => this.show(row, host, release));
  }

  /** Only those that can be accepted. That takes the catalogue to tell, so rows are read until a page is full. */
  async open(viewer: Host | null, { format, ...args }: OpenChallengesArgs): Promise<Page<Challenge>> {
    const filter = {
      listed: true,
      ...withStatus('OPEN', this.time.now()),
      challenger: { suspendedAt: null, ...(viewer && notBlockedWith(viewer)) },
      terms: format ? { path: ['format'], equals: format } : undefined,
    };
    const release = await this.releases.current();
    return newestFirst(args, async ({ where, take }) => {
      const playable: Challenge[] = [];
      for (let before = where.id?.lt; playable.length < take;) {
        const rows = await this.newest({ id: { lt: before }, ...filter }, ROWS_AT_ONCE);
        playable.push(...rows.map((row) => this.show(row, viewer, release)).filter((each) => !each.whyUnplayable));
        if (rows.length < ROWS_AT_ONCE) break;
        before = rows.at(-1)?.id;
      }
      return playable;
    });
  }

  /** Those that a Host made or received, oldest first. */
  async allOf(hostId: string, db: Queryable): Promise<Challenge[]> {
    const where = { OR: [{ challengerId: hostId }, { opponentId: hostId }] };
    const rows = await db.prisma.challenge.findMany({ where, include: WITH_HOSTS, orderBy: { id: 'asc' } });
    return rows.map((row) => toChallenge(row, this.time.now()));
  }

  private newest(where: Prisma.ChallengeWhereInput, take: number): Promise<ChallengeRow[]> {
    return this.database.prisma.challenge.findMany({ where, orderBy: { id: 'desc' }, take, include: WITH_HOSTS });
  }

  private show(row: ChallengeRow, viewer: Host | null, release: Release): Challenge {
    const now = this.time.now();
    return toChallenge(row, now, whyUnplayable(row, viewer, release, now));
  }
}
