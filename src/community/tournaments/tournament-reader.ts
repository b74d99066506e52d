import { Injectable } from '@nestjs/common';
import type { Host } from '../../accounts/account.shapes.js';
import { HOST_FIELDS } from '../../accounts/hosts.service.js';
import { Database } from '../../platform/database/database.js';
import type { Prisma } from '../../platform/database/prisma.js';
import { allPages } from '../../platform/pacing/all-pages.js';
import { giveWay } from '../../platform/pacing/give-way.js';
import { sharedReads } from '../../platform/pacing/shared-reads.js';
import { standingsOf, type Paired, type Standing } from './rules/standings.js';
import { isRulable, type TournamentRow } from './tournament-store.js';
import type { EntrantStatus, PairingOutcome, Tournament } from './tournament.shapes.js';

const PAIRINGS_PER_STATEMENT = 250;

export const SUMMED_UP = {
  organiser: { select: HOST_FIELDS },
  club: { where: { closedAt: null }, select: { id: true, name: true } },
  _count: { select: { entrants: { where: { status: 'PLAYING' } } } },
} as const;
export type SummedUpRow = Prisma.TournamentGetPayload<{ include: typeof SUMMED_UP }>;

const PAIRINGS = {
  name: 'tournament-pairings',
  text: `
    SELECT id, round, slot, to_json(host_ids) AS "hostIds", outcome, winner_id AS "winnerId", challenged_at AS "challengedAt",
      to_json(ARRAY(SELECT match_id FROM tournament_matches WHERE pairing_id = p.id ORDER BY match_id)) AS "matchIds"
    FROM tournament_pairings p WHERE tournament_id = $1 AND (round, slot) > ($2, $3)
    ORDER BY round, slot LIMIT ${PAIRINGS_PER_STATEMENT}`,
};

interface PairingRow extends Paired {
  readonly id: string;
  readonly slot: number;
  readonly outcome: PairingOutcome | null;
  readonly challengedAt: Date | null;
  readonly matchIds: string[];
}

const ENTRANTS = {
  name: 'tournament-entrants',
  text: `
    SELECT a.id, a.username, e.status, e.seed FROM entrants e JOIN accounts a ON a.id = e.account_id
    WHERE e.tournament_id = $1 ORDER BY e.joined_at, e.account_id`,
};
type EntrantRow = Host & { status: EntrantStatus; seed: number | null };

/** All of a tournament that is the same for every viewer. */
export interface WholeTournament {
  readonly row: SummedUpRow;
  readonly standings: Standing[];
  readonly results: PairingRow[];
  readonly lists: Pick<Tournament, 'entrants' | 'pairings' | 'applicants' | 'rulings'>;
}

/** Reads a tournament whole. A large one has ten thousand pairings, so it goes a piece at a time, between requests. */
@Injectable()
export class TournamentReader {
  readonly read = sharedReads((id) => this.readWhole(id));

  constructor(private readonly database: Database) {}

  private async readWhole(id: string): Promise<WholeTournament | null> {
    const { prisma } = this.database;
    // In this order, so that a tournament never reads as finished without its results, nor a pairing lacks its Hosts.
    const row = await prisma.tournament.findUnique({ where: { id }, include: SUMMED_UP });
    if (row === null) return null;
    const results = await allPages(PAIRINGS_PER_STATEMENT, (last?: PairingRow) =>
      this.database.query<PairingRow>(PAIRINGS, [id, last?.round ?? 0, last?.slot ?? 0]),
    );
    const rulings = await prisma.ruling.findMany({
      where: { tournamentId: id },
      include: { actor: { select: HOST_FIELDS } },
      orderBy: { id: 'asc' },
    });
    const entrants = await this.database.query<EntrantRow>(ENTRANTS, [id]);

    await giveWay();
    const tournament = row as SummedUpRow & TournamentRow;
    const seeded = entrants
      .filter(({ seed, status }) => seed !== null || status === 'PLAYING')
      .map((entrant, place) => ({
        id: entrant.id,
        seed: entrant.seed ?? place + 1,
        playing: entrant.status === 'PLAYING',
      }));
    const standings = standingsOf(tournament.kind, seeded, results);

    await giveWay();
    const byId = new Map(entrants.map(({ status, seed: _seed, ...host }) => [host.id, { host, status }]));
    const hostsOf = (ids: readonly (string | null)[]): Host[] =>
      ids.flatMap((each) => byId.get(each ?? '')?.host ?? []);
    const lists = {
      entrants: standings.flatMap(({ id: hostId, points, opponentsPoints, beatenPoints, seed }, place) => {
        const entrant = byId.get(hostId);
        return entrant ? [{ ...entrant, rank: place + 1, points, opponentsPoints, beatenPoints, seed }] : [];
      }),
      pairings: results.map((pairing) => ({
        id: pairing.id,
        round: pairing.round,
        hosts: hostsOf(pairing.hostIds),
        matchId: pairing.matchIds.at(-1) ?? null,
        matchIds: pairing.matchIds,
        outcome: pairing.outcome,
        winner: hostsOf([pairing.winnerId])[0] ?? null,
        rulable: isRulable(tournament, pairing),
      })),
      applicants: [...byId.values()].filter(({ status }) => status === 'WAITING').map(({ host }) => host),
      rulings: rulings.map(({ at, actor, text, hostIds, reason }) => ({
        at,
        by: actor ?? row.organiser,
        text,
        hosts: hostsOf(hostIds),
        reason,
      })),
    };
    return { row, standings, results, lists };
  }
}
