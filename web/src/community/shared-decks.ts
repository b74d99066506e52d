import { graphql } from '../api/graphql';
import { EntryParts } from '../decks/entries';

export const SharedDeckView = graphql(
  `
    fragment SharedDeckView on SharedDeck {
      id
      name
      format
      owner {
        username
      }
      problems {
        message
      }
      entries {
        ...EntryParts
      }
    }
  `,
  [EntryParts],
);
