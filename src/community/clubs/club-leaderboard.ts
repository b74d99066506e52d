import { Injectable } from '@nestjs/common';
import type { Host } from '../../accounts/account.shapes.js';
import { STANDARD } from '../../catalogue/formats/format.shapes.js';
import { BEFORE_EVERY_ID, paged, type Page } from '../../platform/api/paging.js';
import { Count } from '../../platform/api/shapes.js';
import { Database } from '../../platform/database/database.js';
import { allPages } from '../../platform/pacing/all-pages.js';
import { sharedReads } from '../../platform/pacing/shared-reads.js';
import { Time } from '../../platform/time/time.js';
import { isProvisionalAt } from '../../ratings/rating-rows.js';
import type { ClubLeaderboardArgs, ClubStanding } from './club.shapes.js';

const MEMBERS_PER_STATEMENT = 200;

/* The joins are lateral or left to JavaScript, since a planner without statistics compares every row with every other. */

const MEMBERS = {
  name: 'club-members-rated',
  text: `
    SELECT a.id, a.username, floor(r.rating + 0.5)::int AS rating,
      coalesce(${isProvisionalAt('$3::timestamptz')}, true) AS provisional
    FROM (SELECT * FROM club_members WHERE club_id = $1 AND account_id > $4 ORDER BY account_id) m
      JOIN LATERAL (SELECT * FROM accounts WHERE id = m.account_id LIMIT 1) a ON true
      LEFT JOIN LATERAL (SELECT * FROM ratings WHERE account_id = a.id AND format = $2 LIMIT 1) r ON true
    WHERE m.role <> 'REMOVED' AND a.suspended_at IS NULL ORDER BY m.account_id LIMIT ${MEMBERS_PER_STATEMENT}`,
};
type Member = Host & Pick<ClubStanding, 'rating' | 'provisional'>;

const RESULTS = {
  name: 'club-results',
  text: `
    SELECT host_id AS id, count(*)::int AS met, (count(*) FILTER (WHERE p.winner_id = host_id))::int AS wins,
      (count(*) FILTER (WHERE p.winner_id IS NULL AND p.outcome <> 'FORFEIT'))::int AS draws
    FROM tournaments t JOIN tournament_pairings p ON p.tournament_id = t.id, unnest(p.host_ids) AS host_id
    WHERE t.club_id = $1 AND t.terms->>'format' = $2 AND t.status <> 'CANCELLED' AND p.outcome <> 'BYE'
    GROUP BY host_id`,
};
type Results = Record<'met' | 'wins' | 'draws', number> & { id: string };

type Unranked = Omit<ClubStanding, 'rank'>;
type Order = (a: Unranked, b: Unranked) => number;

const hasPlayed = ({ wins, draws, losses }: Unranked): number => Number(wins + draws + losses > 0);
const higherRating: Order = (a, b) => (b.rating ?? 0) - (a.rating ?? 0);
const byPoints: Order = (a, b) =>
  b.points - a.points || hasPlayed(b) - hasPlayed(a) || a.losses - b.losses || higherRating(a, b);
const byRating: Order = (a, b) => Number(a.provisional) - Number(b.provisional) || higherRating(a, b) || byPoints(a, b);

/** Worked out on each request from the club's pairings, so a ruling changes it at once. */
@Injectable()
export class ClubLeaderboard {
  private readonly read = sharedReads((key) => this.readMembers(...(key.split(' ') as [string, string])));

  constructor(
    private readonly database: Database,
    private readonly time: Time,
  ) {}

  page({ clubId, format, order, ...args }: ClubLeaderboardArgs): Promise<Page<ClubStanding>> {
    return paged(args, { schema: Count, of: ({ rank }: ClubStanding) => rank }, async (after = 0, take) => {
      const members = await this.read(`${clubId} ${format ?? STANDARD}`);
      return members
        .toSorted(order === 'RATING' ? byRating : byPoints)
        .slice(after, after + take)
        .map((member, place) => ({ ...member, rank: after + place + 1 }));
    });
  }

  /** Oldest account first, which settles the last tie. */
  private async readMembers(clubId: string, format: string): Promise<Unranked[]> {
    const members = await allPages(MEMBERS_PER_STATEMENT, (last?: Member) =>
      this.database.query<Member>(MEMBERS, [clubId, format, this.time.now(), last?.id ?? BEFORE_EVERY_ID]),
    );
    const results = new Map(
      (await this.database.query<Results>(RESULTS, [clubId, format])).map((row) => [row.id, row]),
    );
    return members.map(({ id, username, rating, provisional }) => {
      const { met = 0, wins = 0, draws = 0 } = results.get(id) ?? {};
      const losses = met - wins - draws;
      return { host: { id, username }, points: wins + draws / 2, wins, draws, losses, rating, provisional };
    });
  }
}
