import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { STANDARD } from '../catalogue/formats/format.shapes.js';
import { mapPage, paged, type Page } from '../platform/api/paging.js';
import { Database } from '../platform/database/database.js';
import type { Rating as RatingRow } from '../platform/database/prisma.js';
import { Time } from '../platform/time/time.js';
import { isProvisionalAt, RATING_COLUMNS, toRating } from './rating-rows.js';
import type { FormatPageArgs, Standing } from './rating.shapes.js';

type NamedRow = RatingRow & { username: string; provisional: boolean | null };
/** A cursor of release 1.0.0 has no `provisional`. Its list goes on as it began, by rating alone. */
type Cursor = [rating: number, accountId: string, rank: number, provisional?: boolean | null];

const STANDINGS = {
  name: 'standings',
  text: `
    SELECT ${RATING_COLUMNS}, a.username, $6::boolean AS provisional FROM ratings r JOIN accounts a ON a.id = r.account_id
    WHERE r.format = $1 AND (r.rating, r.account_id) < ($2, $3) AND a.suspended_at IS NULL AND a.closed_at IS NULL
      AND ($6::boolean IS NULL OR ${isProvisionalAt('$5::timestamptz')} = $6)
    ORDER BY r.rating DESC, r.account_id DESC LIMIT $4`,
};

const ABOVE_ALL: Cursor = [Infinity, '00000000-0000-0000-0000-000000000000', 0, false];

/** The cursor carries the rank, so that no page has to count those above it. */
const BY_RATING = {
  schema: z.tuple([z.number(), z.guid(), z.int().min(1).max(1e9), z.boolean().nullish()]),
  of: ({ rating, accountId, rank, provisional }: NamedRow & { rank: number }): Cursor => [
    rating,
    accountId,
    rank,
    provisional,
  ],
};

@Injectable()
export class LeaderboardService {
  constructor(
    private readonly database: Database,
    private readonly time: Time,
  ) {}

  /** The settled ratings, and then the provisional ones. */
  async page(args: FormatPageArgs): Promise<Page<Standing>> {
    const now = this.time.now();
    const below = ([rating, accountId]: Cursor, provisional: boolean | null, take: number): Promise<NamedRow[]> =>
      this.database.query(STANDINGS, [args.format ?? STANDARD, rating, accountId, take, now, provisional]);
    const page = await paged(args, BY_RATING, async (after, take) => {
      const cursor = after ?? ABOVE_ALL;
      const [, , rank, provisional = null] = cursor;
      const rows = await below(cursor, provisional, take);
      if (provisional === false && rows.length < take) rows.push(...(await below(ABOVE_ALL, true, take - rows.length)));
      return rows.map((row, index) => ({ ...row, rank: rank + index + 1 }));
    });
    return mapPage(page, (row) => ({
      rank: row.rank,
      host: { id: row.accountId, username: row.username },
      ...toRating(row, now),
    }));
  }
}
