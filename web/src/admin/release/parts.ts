import type { Client } from 'urql';
import { dataOf } from '../../api/errors';
import { graphql, type ResultOf } from '../../api/graphql';
import { EntryParts } from '../../decks/entries';
import { FormatParts } from '../../decks/format';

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
        sets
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

export async function readDraftParts(client: Client): Promise<DraftParts> {
  return dataOf(await client.query(DraftParts, {}, { requestPolicy: 'network-only' })).draft;
}
