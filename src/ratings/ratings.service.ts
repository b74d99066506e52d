import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { Host } from '../accounts/account.shapes.js';
import { HOST_FIELDS, usernameKey } from '../accounts/hosts.service.js';
import { AccountDataRegistry } from '../accounts/lifecycle/account-data.registry.js';
import { STANDARD } from '../catalogue/formats/format.shapes.js';
import { maySee, WITH_AUDIENCE } from '../matches/view/audience.js';
import type { SeenMatch } from '../matches/view/seen-match.js';
import { mapPage, paged, type Page } from '../platform/api/paging.js';
import { Count } from '../platform/api/shapes.js';
import { batchedGroupsByKey } from '../platform/database/batching.js';
import { Database, type Queryable } from '../platform/database/database.js';
import type { Prisma, Rating as RatingRow } from '../platform/database/prisma.js';
import { notFound } from '../platform/errors.js';
import { DAY } from '../platform/time/durations.js';
import { Time } from '../platform/time/time.js';
import { NEWCOMER } from './glicko.js';
import { RATING_COLUMNS, toRating, toRatingStep } from './rating-rows.js';
import type { PastRating, Profile, Rating, RatingChange, RatingHistoryArgs } from './rating.shapes.js';

const RATINGS_OF_HOSTS = {
  name: 'ratings-of-hosts',
  text: `
    SELECT ${RATING_COLUMNS} FROM ratings r JOIN accounts a ON a.id = r.account_id
    WHERE r.account_id = ANY($1) AND a.closed_at IS NULL ORDER BY r.format`,
};

type PastRow = Prisma.RatingChangeGetPayload<{ include: typeof WITH_AUDIENCE }>;

/** Reads ratings. Those of a closed account remain only as the changes of its matches. */
@Injectable()
export class RatingsService implements OnModuleInit {
  private readonly ofHost = batchedGroupsByKey(
    (ids) => this.database.query<RatingRow>(RATINGS_OF_HOSTS, [ids]),
    (row) => row.accountId,
  );

  private readonly ofMatch = batchedGroupsByKey(
    (ids) => this.database.prisma.ratingChange.findMany({ where: { matchId: { in: ids } }, orderBy: { seat: 'asc' } }),
    (row) => row.matchId,
  );

  constructor(
    private readonly database: Database,
    private readonly time: Time,
    private readonly accountData: AccountDataRegistry,
  ) {}

  onModuleInit(): void {
    this.accountData.onExport({
      order: 70,
      read: async ({ id }) => {
        const { ratings, history } = await this.allOf(id);
        return { ratings, ratingHistory: history };
      },
    });
  }

  async of(hostId: string): Promise<Rating[]> {
    return (await this.ofHost(hostId)).map((row) => toRating(row, this.time.now()));
  }

  /** The figure to pair a Host by. */
  async inFormat(hostId: string, format: string): Promise<number> {
    return ((await this.ofHost(hostId)).find((row) => row.format === format) ?? NEWCOMER).rating;
  }

  async changesIn({ id, terms, result }: SeenMatch): Promise<RatingChange[]> {
    const rows = terms.rated && result ? await this.ofMatch(id) : [];
    return rows.map((row) => ({ seat: row.seat, ...toRatingStep(row) }));
  }

  async profile(username: string): Promise<Profile | null> {
    const account = await this.findOpenAccount(username);
    if (account === null) return null;
    const { createdAt: since, ...host } = account;
    const ratings = await this.of(host.id);
    const total = (outcome: 'wins' | 'losses' | 'draws'): number => ratings.reduce((sum, r) => sum + r[outcome], 0);
    return { host, since, ratings, wins: total('wins'), losses: total('losses'), draws: total('draws') };
  }

  async history({ username, format, ...args }: RatingHistoryArgs, viewer: Host | null): Promise<Page<PastRating>> {
    const account = await this.findOpenAccount(username);
    if (account === null) throw notFound('Host');
    const page = await paged(args, { schema: Count, of: (row: PastRow) => row.number }, (after, take) =>
      this.database.prisma.ratingChange.findMany({
        where: { accountId: account.id, format: format ?? STANDARD, number: { lt: after } },
        include: WITH_AUDIENCE,
        orderBy: { number: 'desc' },
        take,
      }),
    );
    return mapPage(page, (row) => toPastRating(row, viewer?.id));
  }

  /** For a Host's export of their data. The history is oldest first. */
  async allOf(hostId: string, db: Queryable = this.database): Promise<{ ratings: Rating[]; history: PastRating[] }> {
    const ratings = await db.query<RatingRow>(RATINGS_OF_HOSTS, [[hostId]]);
    const changes = await db.prisma.ratingChange.findMany({
      where: { accountId: hostId },
      include: WITH_AUDIENCE,
      orderBy: [{ format: 'asc' }, { number: 'asc' }],
    });
    return {
      ratings: ratings.map((row) => toRating(row, this.time.now())),
      history: changes.map((row) => toPastRating(row, hostId)),
    };
  }

  private findOpenAccount(username: string): Promise<(Host & { createdAt: Date }) | null> {
    const where = { usernameKey: usernameKey(username), closedAt: null };
    return this.database.prisma.account.findUnique({ where, select: { ...HOST_FIELDS, createdAt: true } });
  }
}

/** The exact time of a private match would join two histories, and so tell who played whom. */
function toPastRating(row: PastRow, viewerId: string | undefined): PastRating {
  const { format, at, matchId, match } = row;
  const visible = maySee(match, viewerId);
  const day = new Date(Math.floor(at.getTime() / DAY) * DAY);
  return { format, ...toRatingStep(row), ...(visible ? { at, matchId } : { at: day, matchId: null }) };
}
