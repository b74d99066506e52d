import { Injectable, type OnModuleInit } from '@nestjs/common';
import { bySeat, opponentOf, SEATS, type Seat } from '../engine/index.js';
import { OutboxSweeper, type OutboxEvent } from '../matches/outbox/outbox-sweeper.js';
import type { Queryable } from '../platform/database/database.js';
import type { Rating as RatingRow, RatingChange as ChangeRow } from '../platform/database/prisma.js';
import { between } from '../platform/time/durations.js';
import { Time } from '../platform/time/time.js';
import { afterIdling, afterMatch, NEWCOMER } from './glicko.js';
import { RATING_COLUMNS } from './rating-rows.js';

type FinishedMatch = OutboxEvent['match'];

/** Inserts the rows that are missing and locks the rest, all in one order, so that two sweeps cannot deadlock. */
const LOCK_RATINGS = {
  name: 'hold-ratings',
  text: `
    INSERT INTO ratings AS r (account_id, format, rating, deviation, volatility, wins, losses, draws, rated_at)
    SELECT account_id, format, $3::float8, $4::float8, $5::float8, 0, 0, 0, $6::timestamptz
    FROM unnest($1::uuid[], $2::text[]) AS wanted(account_id, format)
    GROUP BY account_id, format ORDER BY account_id, format
    ON CONFLICT (account_id, format) DO UPDATE SET wins = r.wins
    RETURNING ${RATING_COLUMNS}`,
};

const SAVE_RATINGS = {
  name: 'save-ratings',
  text: `
    UPDATE ratings r SET (rating, deviation, volatility, wins, losses, draws, rated_at)
      = (n.rating, n.deviation, n.volatility, n.wins, n.losses, n.draws, n."ratedAt")
    FROM jsonb_to_recordset($1::jsonb) AS n(
      "accountId" uuid, format text, rating float8, deviation float8, volatility float8,
      wins int, losses int, draws int, "ratedAt" timestamptz
    )
    WHERE r.account_id = n."accountId" AND r.format = n.format`,
};

const OUTCOMES = { wins: 1, draws: 0.5, losses: 0 } as const;

/** Rates matches as the sweep finds them finished: in its transaction, and so exactly once. */
@Injectable()
export class Rater implements OnModuleInit {
  constructor(
    private readonly sweep: OutboxSweeper,
    private readonly time: Time,
  ) {}

  onModuleInit(): void {
    this.sweep.register((events, tx) => this.rate(events, tx));
  }

  private async rate(events: OutboxEvent[], tx: Queryable): Promise<void> {
    const matches = events
      .filter(({ finished, match }) => finished && match.terms.rated && match.result?.reason !== 'ABORTED')
      .map(({ match }) => match)
      .sort((a, b) => Number(a.finishedAt) - Number(b.finishedAt));
    if (matches.length === 0) return;

    const now = this.time.now();
    const batch = new RatingBatch(await this.lock(matches, now, tx));
    const changes = matches.flatMap((match) => batch.apply(match, now));
    await tx.query(SAVE_RATINGS, [JSON.stringify(batch.rows())]);
    await tx.prisma.ratingChange.createMany({ data: changes });
  }

  private lock(matches: FinishedMatch[], now: Date, tx: Queryable): Promise<RatingRow[]> {
    const hostIds = matches.flatMap(({ hosts }) => SEATS.map((seat) => hosts[seat].id));
    const formats = matches.flatMap(({ terms }) => SEATS.map(() => terms.format));
    const { rating, deviation, volatility } = NEWCOMER;
    return tx.query<RatingRow>(LOCK_RATINGS, [hostIds, formats, rating, deviation, volatility, now]);
  }
}

/** The locked ratings in memory, updated by each match of a batch in turn. */
class RatingBatch {
  private readonly byKey = new Map<string, RatingRow>();

  constructor(rows: RatingRow[]) {
    for (const row of rows) this.put(row);
  }

  apply(match: FinishedMatch, at: Date): ChangeRow[] {
    const before = bySeat((seat) => {
      const row = this.get(match.hosts[seat].id, match.terms.format);
      return { ...row, ...afterIdling(row, between(row.ratedAt, at)) };
    });
    return SEATS.map((seat) => {
      const own = before[seat];
      const outcome = outcomeFor(seat, match);
      const opponent = before[opponentOf(seat)];
      const strength = afterMatch(own, { opponent, score: OUTCOMES[outcome] });
      this.put({ ...own, ...strength, [outcome]: own[outcome] + 1, ratedAt: at });
      return {
        accountId: own.accountId,
        format: own.format,
        number: own.wins + own.losses + own.draws + 1,
        matchId: match.id,
        seat,
        before: own.rating,
        after: strength.rating,
        deviation: strength.deviation,
        at,
      };
    });
  }

  rows(): RatingRow[] {
    return [...this.byKey.values()];
  }

  private get(accountId: string, format: string): RatingRow {
    const row = this.byKey.get(`${accountId} ${format}`);
    if (row === undefined) throw new Error('A rating was not locked before it was changed.');
    return row;
  }

  private put(row: RatingRow): void {
    this.byKey.set(`${row.accountId} ${row.format}`, row);
  }
}

function outcomeFor(seat: Seat, { result }: FinishedMatch): keyof typeof OUTCOMES {
  if (!result?.winner) return 'draws';
  return result.winner === seat ? 'wins' : 'losses';
}
