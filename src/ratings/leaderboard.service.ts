import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { STANDARD } from '../catalogue/formats/format.shapes.js';
import { mapPage, paged, type Page } from '../platform/api/paging.js';
import { Database } from '../platform/database/database.js';
import type { Rating as RatingRow } from '../platform/database/prisma.js';
import { Time } from '../platform/time/time.js';
import { RATING_COLUMNS, toRating } from './rating-rows.js';
import type { FormatPageArgs, Standing } from './rating.shapes.js';

type NamedRow = RatingRow & { username: string };
type Cursor = [rating: number, accountId: string, rank: number];

const STANDINGS = {
  name: 'standings',
  text: `
    SELECT ${RATING_COLUMNS}, a.username FROM ratings r JOIN accounts a ON a.id = r.account_id
    WHERE r.format = $1 AND (r.rating, r.account_id) < ($2, $3) AND a.suspended_at IS NULL AND a.closed_at IS NULL
    ORDER BY r.rating DESC, r.account_id DESC LIMIT $4`,
};

const ABOVE_ALL: Cursor = [Infinity, '00000000-0000-0000-0000-000000000000', 0];

/** The cursor carries the rank, so that no page has to count those above it. */
const BY_RATING = {
  schema: z.tuple([z.number(), z.guid(), z.int().min(1).max(1e9)]),
  of: ({ rating, accountId, rank }: NamedRow & { rank: number }): Cursor => [rating, accountId, rank],
};

@Injectable()
export class LeaderboardService {
  constructor(
    private readonly database: Database,
    private readonly time: Time,
  ) {}

  async page(args: FormatPageArgs): Promise<Page<Standing>> {
    const page = await paged(args, BY_RATING, async (after, take) => {
      const [rating, accountId, rank] = after ?? ABOVE_ALL;
      const rows = await this.database.query<NamedRow>(STANDINGS, [args.format ?? STANDARD, rating, accountId, take]);
      return rows.map((row, index) => ({ ...row, rank: rank + index + 1 }));
    });
    const now = this.time.now();
    return mapPage(page, (row) => ({
      rank: row.rank,
      host: { id: row.accountId, username: row.username },
      ...toRating(row, now),
    }));
  }
}
