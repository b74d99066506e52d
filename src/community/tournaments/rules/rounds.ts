import type { TournamentKind } from '../tournament.shapes.js';
import { standingsOf, type Paired, type Seeded } from './standings.js';
import { pairSwiss } from './swiss.js';

/** How many rounds there will be. Only a Swiss takes the number asked for, and a ladder has none. */
export function roundsFor(kind: TournamentKind, entrants: number, asked: number | null): number | null {
  if (kind === 'LADDER') return null;
  if (kind === 'ROUND_ROBIN') return entrants - 1 + (entrants % 2);
  return (kind === 'SWISS' ? asked : null) ?? Math.ceil(Math.log2(entrants));
}

/** Who meets whom in a round; a lone Host has a bye. `earlier` is in order of round and slot. */
export async function pairRound(
  kind: Exclude<TournamentKind, 'LADDER'>,
  round: number,
  entrants: readonly Seeded[],
  earlier: readonly Paired[],
): Promise<string[][]> {
  const seeded = entrants.toSorted((a, b) => a.seed - b.seed).map(({ id }) => id);
  if (kind === 'ROUND_ROBIN') return pairRoundRobin(seeded, round);
  if (kind === 'KNOCKOUT') {
    const winners = earlier
      .filter((pairing) => pairing.round === round - 1)
      .map(({ winnerId }) => winnerId ?? undefined);
    return inTwos(round === 1 ? bracketOf(seeded.length).map((seed) => seeded[seed]) : winners);
  }
  const playing = standingsOf(kind, entrants, earlier).filter((entrant) => entrant.playing);
  return playing.length < 2 ? [] : pairSwiss(playing);
}

/** The circle method. In an odd field one Host sits each round out, which is no bye. */
function pairRoundRobin(seeded: string[], round: number): string[][] {
  const [fixed, ...others] = seeded.length % 2 === 0 ? seeded : [undefined, ...seeded];
  const circle = [fixed, ...others.slice(round - 1), ...others.slice(0, round - 1)];
  const facing = circle.slice(0, circle.length / 2).flatMap((id, place) => [id, circle.at(-1 - place)]);
  return inTwos(facing).filter((pair) => pair.length === 2);
}

/** The seeds, from 0, in the order that keeps the best apart until last. Those past the field make the byes. */
function bracketOf(entrants: number): number[] {
  let order = [0];
  while (order.length < entrants) order = order.flatMap((seed, _, { length }) => [seed, 2 * length - 1 - seed]);
  return order;
}

function inTwos(ids: (string | undefined)[]): string[][] {
  return Array.from({ length: ids.length / 2 }, (_, pair) =>
    ids.slice(2 * pair, 2 * pair + 2).filter((id) => id !== undefined),
  );
}
