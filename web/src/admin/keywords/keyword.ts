import { graphql, type ResultOf } from '../../api/graphql';

export const KeywordParts = graphql(`
  fragment KeywordParts on Keyword {
    name
    text
    kinds
  }
`);
export type Keyword = ResultOf<typeof KeywordParts>;

/** Card text sets aside letter case, hyphens and plurals, and so does the server when it looks a keyword up. */
export function isSameName(a: string, b: string): boolean {
  const keyOf = (name: string): string =>
    name
      .normalize()
      .toLowerCase()
      .replace(/s(?=\s|$)|[\s-]/g, '');
  return keyOf(a) === keyOf(b);
}
