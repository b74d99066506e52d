import { Injectable } from '@nestjs/common';
import { BOT_USERNAME } from '../../accounts/hosts.service.js';
import type { DeckList } from '../../decks/deck-list.js';
import { challengerSeatOf, type Seat } from '../../engine/index.js';
import { Database } from '../../platform/database/database.js';

export const MATCHES_COUNTED = 500;

const isTheList = (deck: string): string => `(s.${deck} -> 'entries' @> $2 AND s.${deck} -> 'entries' <@ $2)`;

const LATEST_RESULTS = {
  name: 'latest-results-with-deck',
  text: `
    SELECT CASE m.first_id WHEN $1 THEN 'FIRST' ELSE 'SECOND' END AS seat, m.winner, s.seed, s.nonce,
      ${isTheList('challenger_deck')} AS "challengerHadIt", ${isTheList('acceptor_deck')} AS "acceptorHadIt"
    FROM (
      SELECT * FROM matches
      WHERE (first_id = $1 OR second_id = $1) AND status = 'FINISHED' AND reason <> 'ABORTED' AND NOT terms ? 'draft'
        AND (SELECT id FROM accounts WHERE username_key = '${BOT_USERNAME}') NOT IN (first_id, second_id)
      ORDER BY id DESC LIMIT ${MATCHES_COUNTED}
    ) m JOIN set_ups s ON s.match_id = m.id`,
};

interface Played {
  readonly seat: Seat;
  readonly winner: Seat | null;
  readonly seed: string;
  readonly nonce: string;
  readonly challengerHadIt: boolean;
  readonly acceptorHadIt: boolean;
}

@Injectable()
export class DeckResults {
  constructor(private readonly database: Database) {}

  /** How a Host has fared with exactly these cards, in their latest finished matches against people. */
  async of(hostId: string, entries: DeckList['entries']): Promise<{ won: number; lost: number; drawn: number }> {
    const latest = await this.database.query<Played>(LATEST_RESULTS, [hostId, JSON.stringify(entries)]);
    const played = latest.filter((match) =>
      challengerSeatOf(match) === match.seat ? match.challengerHadIt : match.acceptorHadIt,
    );
    const won = played.filter(({ seat, winner }) => winner === seat).length;
    const drawn = played.filter(({ winner }) => winner === null).length;
    return { won, lost: played.length - won - drawn, drawn };
  }
}
