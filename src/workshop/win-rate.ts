/** The normal distribution's 97.5th percentile. */
const Z = 1.959964;

/** `low` to `high` is the 95% Wilson interval of `rate`. Without matches there is no rate, and the interval is 0 to 1. */
export interface WinRate {
  readonly matches: number;
  readonly wins: number;
  readonly rate: number | null;
  readonly low: number;
  readonly high: number;
}

/** From whether each match was won. */
export function winRateOf(results: readonly boolean[]): WinRate {
  const matches = results.length;
  const wins = results.filter(Boolean).length;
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

export function rounded(figure: number): number {
  return Math.abs(Number(figure.toFixed(4)));
}
