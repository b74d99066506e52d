import { graphql, type ResultOf } from '../../api/graphql';
import type { Description } from '../../ui/Differences';

export const KeywordParts = graphql(`
  fragment KeywordParts on Keyword {
    name
    text
    kinds
  }
`);
export type Keyword = ResultOf<typeof KeywordParts>;

export const DraftKeywords = graphql(
  `
    query DraftKeywords {
      draft {
        version
        keywords {
          ...KeywordParts
        }
      }
    }
  `,
  [KeywordParts],
);

export function describeKeyword({ name, text }: Pick<Keyword, 'name' | 'text'>): Description {
  return { Name: name, Meaning: text };
}

/** Card text sets aside letter case, hyphens and plurals, and so does the server when it looks a keyword up. */
export function isSameName(a: string, b: string): boolean {
  const keyOf = (name: string): string =>
    name
      .normalize()
      .toLowerCase()
      .replace(/s(?=\s|$)|[\s-]/g, '');
  return keyOf(a) === keyOf(b);
}
