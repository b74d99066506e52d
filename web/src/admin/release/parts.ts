import { graphql, type ResultOf } from '../../api/graphql';
import { EntryParts } from '../../decks/entries';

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

export const StarterDeckParts = graphql(
  `
    fragment StarterDeckParts on StarterDeck {
      deckId
      name
      format
      entries {
        ...EntryParts
      }
      problems {
        message
      }
    }
  `,
  [EntryParts],
);
export type StarterDeck = ResultOf<typeof StarterDeckParts>;

export const DraftParts = graphql(
  `
    query DraftParts {
      draft {
        version
        formats {
          ...FormatParts
        }
        starterDecks {
          ...StarterDeckParts
        }
      }
    }
  `,
  [FormatParts, StarterDeckParts],
);
export type DraftParts = ResultOf<typeof DraftParts>['draft'];

export function limitsInWords({ limits }: Format): string {
  return limits.map(({ code, copies }) => `${code}: ${copies || 'banned'}`).join(', ') || 'None';
}
