import { graphql, type ResultOf } from '../api/graphql';

export const FormatParts = graphql(`
  fragment FormatParts on Format {
    code
    name
    systemPoints
    firstSeatHandicap
    deckSize
    copies
    retired
    sets
    limits {
      code
      copies
    }
  }
`);
export type Format = ResultOf<typeof FormatParts>;

export function systemPointsInWords({ systemPoints, firstSeatHandicap }: Format): string {
  return `${systemPoints}${firstSeatHandicap > 0 ? ` (first seat ${systemPoints - firstSeatHandicap})` : ''}`;
}

export function setsInWords({ sets }: Format): string {
  return sets.join(', ') || 'All';
}

export function limitsInWords({ limits }: Format): string {
  return limits.map(({ code, copies }) => `${code}: ${copies || 'banned'}`).join(', ') || 'None';
}
