import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { Host } from '../../accounts/account.shapes.js';
import { DateTime, enumShape, shape } from '../../platform/api/shapes.js';
import { Database } from '../../platform/database/database.js';
import { after, DAY } from '../../platform/time/durations.js';
import { Time } from '../../platform/time/time.js';

export const DAYS_SEARCHED = 90;
export const MAX_SIGNS = 100;
const QUICK_ACTIONS = 30;
const QUICK_IN_PAIR = 3;
const THROWN = { matches: 5, opponents: 3 };
const ONE_SIDED = { matches: 10, share: 0.9 };

export const AbuseSign = shape(
  'AbuseSign',
  `A pattern in rated matches that is worth a look, and no proof. A quick loss is one conceded or lost on time within ${QUICK_ACTIONS} actions.`,
  {
    kind: enumShape('AbuseSignKind', 'What the pattern is.', {
      TRADED_LOSSES: `Two Hosts have ${QUICK_IN_PAIR} or more quick losses to each other, some each way.`,
      GIFTED_WINS: `One Host has ${QUICK_IN_PAIR} or more quick losses to another, who has none to them.`,
      ONE_SIDED: `One Host won ${ONE_SIDED.share * 100}% or more of ${ONE_SIDED.matches} or more matches against another.`,
      THROWN_MATCHES: `A Host has ${THROWN.matches} or more quick losses, to ${THROWN.opponents} or more opponents.`,
    }),
    hosts: z.array(Host).describe('Of two, the one who gained by it, or more often, is first.'),
    matches: z.int().describe('Their rated matches against each other or, for one Host, against anyone.'),
    quickLosses: z.int().describe('How many of those were quick losses.'),
    ratingChange: z.int().describe("What those matches did to the first Host's ratings."),
    lastAt: DateTime.describe('When the last of them was rated.'),
  },
);
export type AbuseSign = z.infer<typeof AbuseSign>;

/** `sides` has each match twice, once as each Host had it. */
const SIGNS = {
  name: 'abuse-signs',
  text: `
    WITH sides AS (
      SELECT c.account_id AS host, CASE c.seat WHEN 'FIRST' THEN m.second_id ELSE m.first_id END AS other,
        c.after - c.before AS change, c.at, m.winner = c.seat AS won,
        m.reason IN ('CONCEDED', 'TIMED_OUT') AND m.version <= ${QUICK_ACTIONS} AS quick
      FROM matches m JOIN rating_changes c ON c.match_id = m.id WHERE m.finished_at >= $1
    ), pairs AS (
      SELECT host, other, count(*) AS matches, sum(change) AS change, max(at) AS at,
        count(*) FILTER (WHERE won) AS wins,
        count(*) FILTER (WHERE quick AND won) AS quick_wins, count(*) FILTER (WHERE quick AND NOT won) AS quick_losses
      FROM sides GROUP BY host, other
    ), signs AS (
      SELECT CASE
          WHEN quick_wins + quick_losses < ${QUICK_IN_PAIR} THEN 'ONE_SIDED'
          WHEN least(quick_wins, quick_losses) > 0 THEN 'TRADED_LOSSES'
          ELSE 'GIFTED_WINS'
        END AS kind, ARRAY[host, other] AS ids, matches, quick_wins + quick_losses AS quick, change, at
      FROM pairs WHERE CASE
        WHEN quick_wins + quick_losses >= ${QUICK_IN_PAIR} THEN (quick_wins, host) > (quick_losses, other)
        ELSE matches >= ${ONE_SIDED.matches} AND wins >= matches * ${ONE_SIDED.share}
      END
      UNION ALL
      SELECT 'THROWN_MATCHES', ARRAY[host], sum(matches), sum(quick_losses), sum(change), max(at) FROM pairs GROUP BY host
      HAVING sum(quick_losses) >= ${THROWN.matches} AND count(*) FILTER (WHERE quick_losses > 0) >= ${THROWN.opponents}
    )
    SELECT kind, matches::int, quick::int AS "quickLosses", round(change)::int AS "ratingChange", at AS "lastAt", (
      SELECT json_agg(json_build_object('id', id, 'username', username) ORDER BY array_position(ids, id))
      FROM accounts WHERE id = ANY(ids)
    ) AS hosts
    FROM signs WHERE EXISTS (SELECT FROM accounts WHERE id = ANY(ids) AND coalesce(suspended_at, closed_at) IS NULL)
    ORDER BY at DESC, ids LIMIT ${MAX_SIGNS}`,
};

/** Reads only results, and nothing of a table. */
@Injectable()
export class AbuseSigns {
  constructor(
    private readonly database: Database,
    private readonly time: Time,
  ) {}

  find(): Promise<AbuseSign[]> {
    return this.database.query<AbuseSign>(SIGNS, [after(this.time.now(), -DAYS_SEARCHED * DAY)]);
  }
}
