import type { TournamentKind } from '../tournament.shapes.js';

export interface Seeded {
  readonly id: string;
  readonly seed: number;
  /** False once they have withdrawn or been removed. */
  readonly playing: boolean;
}

export interface Paired {
  readonly round: number;
  /** One for a bye. */
  readonly hostIds: readonly string[];
  readonly outcome: string | null;
  readonly winnerId: string | null;
}

export interface Standing extends Seeded {
  readonly points: number;
  /** The points of everyone whom they have met (Buchholz). */
  readonly opponentsPoints: number;
  /** The points of those whom they beat, and half of those with whom they drew (Sonneborn-Berger). */
  readonly beatenPoints: number;
  readonly opponentIds: readonly string[];
  readonly byes: number;
}

type Score = 'points' | 'opponentsPoints' | 'beatenPoints';

/** What ranks entrants, before the seed does. */
const RANKED_BY: Record<TournamentKind, Score[]> = {
  ROUND_ROBIN: ['points', 'beatenPoints'],
  SWISS: ['points', 'opponentsPoints', 'beatenPoints'],
  KNOCKOUT: ['points'],
  LADDER: [],
};

/** Best first. They are always worked out from the pairings, so no result can count twice. */
export function standingsOf(
  kind: TournamentKind,
  entrants: readonly Seeded[],
  pairings: readonly Paired[],
): Standing[] {
  const results = new Map(entrants.map(({ id }) => [id, [] as { opponentId?: string; points: number }[]]));
  for (const pairing of pairings.filter(({ outcome }) => outcome !== null)) {
    for (const id of pairing.hostIds) {
      results
        .get(id)
        ?.push({ opponentId: pairing.hostIds.find((other) => other !== id), points: pointsIn(pairing, id) });
    }
  }
  const totals = new Map([...results].map(([id, own]) => [id, sum(own.map(({ points }) => points))]));
  const totalOf = (id = ''): number => totals.get(id) ?? 0;

  const standings = entrants.map((entrant): Standing => {
    const own = results.get(entrant.id) ?? [];
    const opponentIds = own.flatMap(({ opponentId }) => opponentId ?? []);
    return {
      ...entrant,
      points: totalOf(entrant.id),
      opponentsPoints: sum(opponentIds.map((id) => totalOf(id))),
      beatenPoints: sum(own.map(({ opponentId, points }) => points * totalOf(opponentId))),
      opponentIds,
      byes: own.length - opponentIds.length,
    };
  });
  return standings.sort((a, b) => {
    if (kind === 'LADDER' && a.playing !== b.playing) return a.playing ? -1 : 1;
    return RANKED_BY[kind].map((score) => b[score] - a[score]).find((lead) => lead !== 0) ?? a.seed - b.seed;
  });
}

/** A pairing that both Hosts forfeit is no draw. */
function pointsIn({ outcome, winnerId }: Paired, id: string): number {
  if (winnerId !== null) return Number(winnerId === id);
  return outcome === 'FORFEIT' ? 0 : 0.5;
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
