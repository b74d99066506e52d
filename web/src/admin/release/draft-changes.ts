import type { OperationResult } from 'urql';
import { codeOf, dataOf } from '../../api/errors';
import { graphql, type ResultOf } from '../../api/graphql';
import { FormatParts } from '../../decks/format';
import { KeywordParts } from '../keywords/keyword';
import { CardChangeParts } from './Changes';
import { StarterDeckParts } from './parts';

export const DraftChanges = graphql(
  `
    query DraftChanges($after: String) {
      draft {
        version
        release
        changedCards
        problems {
          message
        }
        formatChanges {
          change
          before {
            ...FormatParts
          }
          after {
            ...FormatParts
          }
        }
        keywordChanges {
          change
          before {
            ...KeywordParts
          }
          after {
            ...KeywordParts
          }
        }
        starterDeckChanges {
          change
          before {
            ...StarterDeckParts
          }
          after {
            ...StarterDeckParts
          }
        }
      }
      draftCardChanges(after: $after) {
        nodes {
          ...CardChangeParts
        }
        pageInfo {
          endCursor
          hasNextPage
        }
      }
      offeredSets {
        name
        cards
        starterDecks
      }
    }
  `,
  [FormatParts, KeywordParts, StarterDeckParts, CardChangeParts],
);
export type DraftChanges = ResultOf<typeof DraftChanges>;
export type Draft = DraftChanges['draft'];

export function countChanges({ changedCards, formatChanges, keywordChanges, starterDeckChanges }: Draft): number {
  return changedCards + formatChanges.length + keywordChanges.length + starterDeckChanges.length;
}

/** Waits for a change to the draft, reads the draft again, and gives the change's data or throws its error. */
export type Refreshing = <Data>(change: PromiseLike<Pick<OperationResult<Data>, 'data' | 'error'>>) => Promise<Data>;

export function refreshing(refresh: () => void): Refreshing {
  return async (change) => {
    const outcome = await change;
    refresh();
    if (codeOf(outcome.error) !== 'CONFLICT') return dataOf(outcome);
    throw new Error(
      'Nothing was done, because the draft has changed since you read it. The page now shows it as it is: check it, and try again.',
    );
  };
}
