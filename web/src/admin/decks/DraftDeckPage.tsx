import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { graphql } from '../../api/graphql';
import { useSnapshot } from '../../api/use-snapshot';
import { DeckBuilder } from '../../decks/DeckBuilder';
import { EntryParts } from '../../decks/entries';
import { Page } from '../../ui/Page';
import { Loaded } from '../../ui/states';

const DeckToEdit = graphql(
  `
    query DraftDeckToEdit($id: ID!, $isNew: Boolean!) {
      deckInDraft(id: $id) @skip(if: $isNew) {
        id
        name
        format
        starter
        entries {
          ...EntryParts
        }
      }
      draft {
        formats {
          code
          name
          deckSize
          retired
        }
      }
    }
  `,
  [EntryParts],
);

export function DraftDeckPage(): ReactNode {
  const { id } = useParams<{ id: string }>();
  const isNew = id === 'new';
  const result = useSnapshot(DeckToEdit, { id, isNew });
  const { data } = result;
  if (data && (isNew || data.deckInDraft))
    return <DeckBuilder draft deck={data.deckInDraft} formats={data.draft.formats} />;
  return (
    <Page title="Deck">
      <Loaded result={result}>{() => <p>You have no such deck.</p>}</Loaded>
    </Page>
  );
}
