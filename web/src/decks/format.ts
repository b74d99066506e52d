import { graphql, type ResultOf } from '../api/graphql';

export const FormatParts = graphql(`
  fragment FormatParts on Format {
    code
    name
    systemPoints
    deckSize
    copies
    retired
    limits {
      code
      copies
    }
  }
`);
export type Format = ResultOf<typeof FormatParts>;

export function limitsInWords({ limits }: Format): string {
  return limits.map(({ code, copies }) => `${code}: ${copies || 'banned'}`).join(', ') || 'None';
}
