import { Injectable } from '@nestjs/common';
import type { Host } from '../../accounts/account.shapes.js';
import { HOST_FIELDS } from '../../accounts/hosts.service.js';
import { commitmentTo } from '../../engine/index.js';
import type { Terms } from '../../matches/terms.js';
import { maySee, WITH_AUDIENCE } from '../../matches/view/audience.js';
import { mapPage, newestFirst, type Page, type PageArgs } from '../../platform/api/paging.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import type { Prisma } from '../../platform/database/prisma.js';
import { Time } from '../../platform/time/time.js';
import { notBlockedWith } from '../blocks/block-checks.js';
import type { Challenge, ChallengeStatus, OpenChallengesArgs, OwnChallengesArgs } from './challenge.shapes.js';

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

export function toChallenge(row: ChallengeRow, now: Date): Challenge {
  const { id, challenger, opponent, listed, createdAt, expiresAt, matchId, rematchOfId } = row;
  const derived = { status: statusOf(row, now), terms: row.terms as Terms, seedCommitment: commitmentTo(row.seed) };
  return { id, challenger, opponent, listed, createdAt, expiresAt, matchId, rematchOfId, ...derived };
}

/** Reads challenges. */
@Injectable()
export class ChallengeListsService {
  constructor(
    private readonly database: Database,
    private readonly time: Time,
  ) {}

  async find(id: string, viewer: Host | null): Promise<Challenge | null> {
    const row = await this.database.prisma.challenge.findUnique({
      where: { id },
      include: { ...WITH_HOSTS, ...WITH_AUDIENCE },
    });
    if (row === null || !isVisibleTo(row, viewer)) return null;
    const seesMatch = row.match && maySee(row.match, viewer?.id);
    return toChallenge(seesMatch ? row : { ...row, matchId: null }, this.time.now());
  }

  own(host: Host, { direction, status, ...args }: OwnChallengesArgs): Promise<Page<Challenge>> {
    const sent = direction === 'RECEIVED' ? [] : [{ challengerId: host.id }];
    const received = direction === 'SENT' ? [] : [{ opponentId: host.id }];
    return this.page(args, { OR: [...sent, ...received], ...(status && withStatus(status, this.time.now())) });
  }

  open(viewer: Host | null, { format, ...args }: OpenChallengesArgs): Promise<Page<Challenge>> {
    return this.page(args, {
      listed: true,
      ...withStatus('OPEN', this.time.now()),
      challenger: { suspendedAt: null, ...(viewer && notBlockedWith(viewer)) },
      terms: format ? { path: ['format'], equals: format } : undefined,
    });
  }

  /** Those that a Host made or received, oldest first. */
  async allOf(hostId: string, db: Queryable): Promise<Challenge[]> {
    const where = { OR: [{ challengerId: hostId }, { opponentId: hostId }] };
    const rows = await db.prisma.challenge.findMany({ where, include: WITH_HOSTS, orderBy: { id: 'asc' } });
    return rows.map((row) => toChallenge(row, this.time.now()));
  }

  private async page(args: PageArgs, where: Prisma.ChallengeWhereInput): Promise<Page<Challenge>> {
    const rows = await newestFirst(args, (page) =>
      this.database.prisma.challenge.findMany({ ...page, where: { ...page.where, ...where }, include: WITH_HOSTS }),
    );
    return mapPage(rows, (row) => toChallenge(row, this.time.now()));
  }
}
