import type { Points, WinRate } from './workshop.shapes.js';

/** The normal distribution's 97.5th percentile. */
const Z = 1.959964;

/** From whether each match was won. */
export function winRateOf(results: readonly boolean[]): WinRate {
  return winRate(results.filter(Boolean).length, results.length);
}

/** With the 95% Wilson interval. Without matches there is no rate, and the interval is 0 to 1. */
export function winRate(wins: number, matches: number): WinRate {
  if (matches === 0) return { matches, wins, rate: null, low: 0, high: 1 };

  const centre = (wins + Z ** 2 / 2) / (matches + Z ** 2);
  const margin = (Z * Math.sqrt((wins * (matches - wins)) / matches + Z ** 2 / 4)) / (matches + Z ** 2);
  return {
    matches,
    wins,
    rate: rounded(wins / matches),
    low: rounded(centre - margin),
    high: rounded(centre + margin),
  };
}

/** From a difference of win rates and its standard error, both as shares of 1. */
export function pointsOf(difference: number, standardError: number): Points {
  const inPoints = (share: number): number => rounded(100 * Math.min(1, Math.max(-1, share)), 2);
  const margin = Z * standardError;
  return { points: inPoints(difference), low: inPoints(difference - margin), high: inPoints(difference + margin) };
}

/**
 * From pairs of matches on one deal: 1 where only the first was won, -1 where only the second, and otherwise 0. Half a
 * pair of each of the four kinds widens the interval, as Agresti and Min propose, so that a few pairs prove nothing.
 */
export function pairedPoints(differences: readonly number[]): Points {
  const [gains, losses] = [1, -1].map((kind) => differences.filter((each) => each === kind).length) as [number, number];
  const pairs = differences.length + 2;
  const variance = (gains + losses + 1 - (gains - losses) ** 2 / pairs) / pairs ** 2;
  return pointsOf((gains - losses) / differences.length, Math.sqrt(variance));
}

/** The change from one estimate to another, whose errors are taken to be independent. */
export function changeBetween(before: Points, after: Points): Points {
  const errorOf = ({ low, high }: Points): number => (high - low) / 100 / (2 * Z);
  return pointsOf((after.points - before.points) / 100, Math.hypot(errorOf(before), errorOf(after)));
}

/** Never -0, which JSON would not keep. */
export function rounded(figure: number, digits = 4): number {
  return Number(figure.toFixed(digits)) + 0;
}
