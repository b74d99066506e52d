import { graphql, type ResultOf } from '../api/graphql';
import type { Description } from '../ui/Differences';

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
      name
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
  return limits.map(({ name, copies }) => `${name}: ${copies || 'banned'}`).join(', ') || 'None';
}

export function describeFormat(format: Format): Description {
  return {
    Name: format.name,
    Code: format.code,
    'System Points': systemPointsInWords(format),
    'Deck size': format.deckSize,
    Copies: format.copies,
    Sets: setsInWords(format),
    Limits: limitsInWords(format),
    Retired: format.retired ? 'yes' : 'no',
  };
}
