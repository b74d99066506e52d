import type { Host } from '../../accounts/account.shapes.js';
import type { DeckList } from '../../decks/deck-list.js';
import type { Queryable } from '../../platform/database/database.js';
import type { Paired } from './rules/standings.js';

/* These run under a tournament's lock, for a thousand entrants, where Prisma would take several times as long. */

export interface NewPairing {
  readonly round: number;
  readonly slot: number;
  readonly hostIds: string[];
}

export interface OpenPairing extends NewPairing {
  readonly id: string;
  /** One for each match that counts, with null for a draw. One that an admin aborted is played again. */
  readonly winners: (string | null)[];
}

export interface PairingToStart extends NewPairing {
  readonly id: string;
  readonly entrants: (Host & { seed: number; available: boolean; deck: DeckList })[];
}

const PAIRING = 'p.id, p.round, p.slot, to_json(p.host_ids) AS "hostIds"';
const ITS_MATCHES = 'FROM tournament_matches JOIN matches m ON m.id = match_id WHERE pairing_id = p.id';

/** SQL: whether one of the matches of `tournament_pairings p` is running. */
export const IS_BEING_PLAYED = `EXISTS (SELECT ${ITS_MATCHES} AND m.status = 'ACTIVE')`;

const INSERT = {
  name: 'insert-pairings',
  text: `
    INSERT INTO tournament_pairings (id, tournament_id, round, slot, host_ids, needs_match)
    SELECT gen_random_uuid(), $1, round, slot, "hostIds", true
    FROM json_to_recordset($2) AS (round int, slot int, "hostIds" uuid[])`,
};

const RESULTS = {
  name: 'pairing-results',
  text: `
    SELECT round, to_json(host_ids) AS "hostIds", outcome, winner_id AS "winnerId"
    FROM tournament_pairings WHERE tournament_id = $1 ORDER BY round, slot`,
};

const DECIDABLE = {
  name: 'decidable-pairings',
  text: `
    SELECT ${PAIRING}, to_json(ARRAY(
      SELECT CASE m.winner WHEN 'FIRST' THEN m.first_id WHEN 'SECOND' THEN m.second_id END
      ${ITS_MATCHES} AND m.reason <> 'ABORTED' ORDER BY m.id
    )) AS winners
    FROM tournament_pairings p WHERE tournament_id = $1 AND outcome IS NULL
      AND (cardinality(host_ids) < 2 OR host_ids && $2 OR NOT (needs_match OR ${IS_BEING_PLAYED}))
    ORDER BY round, slot`,
};

const NEXT_TO_START = {
  name: 'next-pairing-to-start',
  text: `
    SELECT ${PAIRING}, to_json(ARRAY(
      SELECT json_build_object('id', a.id, 'username', a.username, 'seed', coalesce(e.seed, 0), 'deck', e.deck,
        'available', a.closed_at IS NULL AND a.suspended_at IS NULL)
      FROM entrants e JOIN accounts a ON a.id = e.account_id WHERE e.tournament_id = $1 AND e.account_id = ANY(p.host_ids)
      ORDER BY array_position(p.host_ids, a.id)
    )) AS entrants
    FROM (
      SELECT * FROM tournament_pairings WHERE tournament_id = $1 AND outcome IS NULL AND needs_match
      ORDER BY round, slot LIMIT 1
    ) p`,
};

const LINK_MATCH = {
  name: 'link-tournament-match',
  text: `
    WITH linked AS (INSERT INTO tournament_matches (match_id, pairing_id) VALUES ($2, $1))
    UPDATE tournament_pairings SET needs_match = false WHERE id = $1`,
};

export async function insertPairings(tournamentId: string, pairings: NewPairing[], tx: Queryable): Promise<void> {
  await tx.query(INSERT, [tournamentId, JSON.stringify(pairings)]);
}

/** In order of round and slot. */
export function resultsIn(tournamentId: string, tx: Queryable): Promise<Paired[]> {
  return tx.query(RESULTS, [tournamentId]);
}

/** The open pairings that are a bye, have one of `goneIds` in them, or have played their latest match out. */
export function decidablePairings(tournamentId: string, goneIds: string[], tx: Queryable): Promise<OpenPairing[]> {
  return tx.query(DECIDABLE, [tournamentId, goneIds]);
}

export async function nextPairingToStart(tournamentId: string, tx: Queryable): Promise<PairingToStart | undefined> {
  return (await tx.query<PairingToStart>(NEXT_TO_START, [tournamentId]))[0];
}

export async function linkMatch(pairingId: string, matchId: string, tx: Queryable): Promise<void> {
  await tx.query(LINK_MATCH, [pairingId, matchId]);
}
