import { Injectable } from '@nestjs/common';
import { STANDARD } from '../../catalogue/formats/format.shapes.js';
import { paged, type Page } from '../../platform/api/paging.js';
import { Count } from '../../platform/api/shapes.js';
import { Database } from '../../platform/database/database.js';
import { sharedReads } from '../../platform/pacing/shared-reads.js';
import { Time } from '../../platform/time/time.js';
import { isProvisionalAt } from '../../ratings/rating-rows.js';
import type { ClubLeaderboardArgs, ClubStanding } from './club.shapes.js';

const STANDINGS = {
  name: 'club-standings',
  text: `
    WITH results AS (
      SELECT host_id, count(*) AS met, count(*) FILTER (WHERE p.winner_id = host_id) AS wins,
        count(*) FILTER (WHERE p.winner_id IS NULL AND p.outcome <> 'FORFEIT') AS draws
      FROM tournaments t JOIN tournament_pairings p ON p.tournament_id = t.id, unnest(p.host_ids) AS host_id
      WHERE t.club_id = $1 AND t.terms->>'format' = $2 AND t.status <> 'CANCELLED' AND p.outcome <> 'BYE'
      GROUP BY host_id
    ), standings AS (
      SELECT m.id, json_build_object('id', a.id, 'username', a.username) AS host,
        coalesce(s.wins + s.draws / 2.0, 0)::float8 AS points, coalesce(s.wins, 0)::int AS wins,
        coalesce(s.draws, 0)::int AS draws, coalesce(s.met - s.wins - s.draws, 0)::int AS losses,
        floor(r.rating + 0.5)::int AS rating, coalesce(${isProvisionalAt('$3::timestamptz')}, true) AS provisional
      FROM club_members m JOIN accounts a ON a.id = m.account_id
        LEFT JOIN results s ON s.host_id = a.id
        LEFT JOIN ratings r ON r.account_id = a.id AND r.format = $2
      WHERE m.club_id = $1 AND m.role <> 'REMOVED' AND a.suspended_at IS NULL
    )
    SELECT *, (row_number() OVER (
      ORDER BY CASE WHEN $4 THEN provisional END, CASE WHEN $4 THEN rating END DESC NULLS LAST,
        points DESC, wins + draws + losses = 0, losses, rating DESC NULLS LAST, id
    ))::int AS rank
    FROM standings ORDER BY rank`,
};

/** Worked out on each request from the club's pairings, so a ruling changes it at once. */
@Injectable()
export class ClubLeaderboard {
  private readonly standings = sharedReads((key) => {
    const [clubId, format, order] = key.split(' ');
    return this.database.query<ClubStanding>(STANDINGS, [clubId, format, this.time.now(), order === 'RATING']);
  });

  constructor(
    private readonly database: Database,
    private readonly time: Time,
  ) {}

  page({ clubId, format, order, ...args }: ClubLeaderboardArgs): Promise<Page<ClubStanding>> {
    const key = [clubId, format ?? STANDARD, order ?? 'POINTS'].join(' ');
    return paged(args, { schema: Count, of: ({ rank }: ClubStanding) => rank }, async (after = 0, take) =>
      (await this.standings(key)).slice(after, after + take),
    );
  }
}
