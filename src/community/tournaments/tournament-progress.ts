import { Injectable } from '@nestjs/common';
import { MatchReferee } from '../../matches/play/match-referee.js';
import type { Queryable } from '../../platform/database/database.js';
import { Time } from '../../platform/time/time.js';
import { decidablePairings, insertPairings, resultsIn, type NewPairing } from './pairing-statements.js';
import { decide, type Decision } from './rules/decide.js';
import { pairRound } from './rules/rounds.js';
import type { Seeded } from './rules/standings.js';
import { TournamentNotices } from './tournament-notices.js';
import { TournamentStore, type TournamentRow } from './tournament-store.js';

/**
 * Takes a running tournament as far as its results allow, under its lock. It reads all that it needs from the tables, so
 * running it again, on any server, changes nothing.
 */
@Injectable()
export class TournamentProgress {
  constructor(
    private readonly store: TournamentStore,
    private readonly referee: MatchReferee,
    private readonly notices: TournamentNotices,
    private readonly time: Time,
  ) {}

  async settle(tournament: TournamentRow, tx: Queryable): Promise<void> {
    const { id, kind, rounds } = tournament;
    const entrants = await this.store.seededIn(id, tx);
    let { round } = tournament;
    while ((await this.decidePairings(tournament, entrants, tx)) && kind !== 'LADDER') {
      const last = kind === 'ROUND_ROBIN' && !tournament.paced ? (rounds ?? 0) : Math.min(round + 1, rounds ?? 0);
      const earlier = await resultsIn(id, tx);
      const pairings: NewPairing[] = [];
      for (let next = round + 1; next <= last; next++) {
        const pairs = await pairRound(kind, next, entrants, earlier);
        pairings.push(...pairs.map((hostIds, slot) => ({ round: next, slot, hostIds })));
      }
      if (pairings.length === 0) return this.finish(tournament, tx);
      round = last;
      await insertPairings(id, pairings, tx);
      await tx.prisma.tournament.update({ where: { id }, data: { round } });
    }
  }

  async finish(tournament: TournamentRow, tx: Queryable): Promise<void> {
    const data = { status: 'FINISHED', finishedAt: this.time.now() };
    await tx.prisma.tournament.update({ where: { id: tournament.id }, data });
    await this.notices.finished(tournament, tx);
  }

  /** Stores a pairing's result, stops any match that it still has, moves a ladder, and tells the club. */
  async record(
    tournament: TournamentRow,
    pairing: { id: string; round: number; hostIds: string[] },
    decision: Decision,
    tx: Queryable,
  ): Promise<void> {
    const { id, hostIds } = pairing;
    await tx.prisma.tournamentPairing.update({ where: { id }, data: { ...decision, needsMatch: false } });
    if (decision.outcome === 'RULED' || decision.outcome === 'FORFEIT') {
      await this.referee.abort(await this.store.runningMatches({ id }, tx), decision.outcome, tx);
    }
    if (tournament.kind === 'LADDER' && decision.winnerId === hostIds[0]) await this.climb(tournament.id, hostIds, tx);
    await this.notices.decided(tournament, pairing, decision, tx);
  }

  /** Returns whether all are decided. */
  private async decidePairings(tournament: TournamentRow, entrants: Seeded[], tx: Queryable): Promise<boolean> {
    const byId = new Map(entrants.map((entrant) => [entrant.id, entrant]));
    const goneIds = entrants.filter(({ playing }) => !playing).map(({ id }) => id);
    const { tournamentPairing } = tx.prisma;
    for (const pairing of await decidablePairings(tournament.id, goneIds, tx)) {
      const hosts = pairing.hostIds.flatMap((id) => byId.get(id) ?? []);
      const decision = decide(tournament, hosts, pairing.winners);
      if (decision) await this.record(tournament, pairing, decision, tx);
      else await tournamentPairing.update({ where: { id: pairing.id }, data: { needsMatch: true } });
    }
    const where = { tournamentId: tournament.id, outcome: null };
    return (await tournamentPairing.findFirst({ where, select: { id: true } })) === null;
  }

  /** The challenger takes the defender's place, and those from there down move one lower. */
  private async climb(tournamentId: string, [challengerId, defenderId]: string[], tx: Queryable): Promise<void> {
    const ladder = await this.store.seededIn(tournamentId, tx);
    const [from = 0, to = 0] = [challengerId, defenderId].map(
      (id) => ladder.find((entrant) => entrant.id === id)?.seed,
    );
    if (from <= to) return;
    const { entrant } = tx.prisma;
    await entrant.updateMany({
      where: { tournamentId, seed: { gte: to, lt: from } },
      data: { seed: { increment: 1 } },
    });
    await entrant.updateMany({ where: { tournamentId, accountId: challengerId }, data: { seed: to } });
  }
}
