import blossom from 'edmonds-blossom-fixed';
import { setImmediate } from 'node:timers/promises';
import type { Standing } from './standings.js';

export const MAX_SWISS_ROUNDS = 20;

/**
 * A large field is paired in groups of at least this many, by rank, since matching takes cubic time. Nobody has met half
 * of such a group, so it can always be paired without a repeat (Dirac's theorem).
 */
const GROUP = 2 * MAX_SWISS_ROUNDS + 2;

/* Each cost outweighs any sum of the ones below it. */
const REPEAT = 1e12;
const SCORE_GAP = 1e5;

/** The pairs of the next round, and last any bye. `ranked` are those who still play, best first. */
export async function pairSwiss(ranked: readonly Standing[]): Promise<string[][]> {
  const fewestByes = Math.min(...ranked.map(({ byes }) => byes));
  const resting = ranked.length % 2 === 1 ? ranked.findLast(({ byes }) => byes === fewestByes) : undefined;
  const left = ranked.filter((entrant) => entrant !== resting);

  const pairs: string[][] = [];
  while (left.length > 0) {
    pairs.push(...pairGroup(left.splice(0, left.length < 2 * GROUP ? left.length : GROUP)));
    await setImmediate();
  }
  return resting ? [...pairs, [resting.id]] : pairs;
}

function pairGroup(group: Standing[]): string[][] {
  return halvesOf(group) ?? cheapestPairsOf(group);
}

/** The top half against the bottom half, if that costs nothing. So it does in most groups of a large field. */
function halvesOf(group: Standing[]): string[][] | null {
  const half = group.length / 2;
  const pairs = group.slice(0, half).map(({ id }, place) => [id, group[half + place]?.id ?? '']);
  const isLevel = group.every(({ points }) => points === group[0]?.points);
  const repeats = pairs.some(([, lower = ''], place) => group[place]?.opponentIds.includes(lower));
  return isLevel && !repeats ? pairs : null;
}

function cheapestPairsOf(group: Standing[]): string[][] {
  const costs = group.flatMap((higher, one) => {
    const equals = group.filter(({ points }) => points === higher.points).length;
    return group.slice(one + 1).map((lower, offset) => {
      // Among equal scores, the top half meets the bottom half.
      const awry = Math.abs(offset + 1 - (higher.points === lower.points ? Math.floor(equals / 2) : 1));
      const repeats = higher.opponentIds.filter((id) => id === lower.id).length;
      return {
        one,
        other: one + 1 + offset,
        cost: repeats * REPEAT + (2 * (higher.points - lower.points)) ** 2 * SCORE_GAP + awry,
      };
    });
  });
  const ceiling = Math.max(...costs.map(({ cost }) => cost)) + 1;
  const partners = blossom(
    costs.map(({ one, other, cost }) => [one, other, ceiling - cost]),
    true,
  );
  return group.flatMap(({ id }, place) => {
    const partner = partners[place] ?? -1;
    return partner > place ? [[id, group[partner]?.id ?? '']] : [];
  });
}
