import { useState, type ReactNode } from 'react';
import { useParams } from 'wouter';
import { graphql } from '../../api/graphql';
import { useSnapshot } from '../../api/use-snapshot';
import { DeckBuilder, DeckToEdit } from '../../decks/DeckBuilder';
import { Page } from '../../ui/Page';
import { Loaded } from '../../ui/states';

const OpenDraftDeck = graphql(
  `
    query OpenDraftDeck($id: ID!, $isNew: Boolean!) {
      deckInDraft(id: $id) @skip(if: $isNew) {
        ...DeckToEdit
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
  [DeckToEdit],
);

export function DraftDeckPage(): ReactNode {
  // The address changes under the builder when it saves a new deck.
  const [{ id }] = useState(useParams<{ id: string }>());
  const isNew = id === 'new';
  const result = useSnapshot(OpenDraftDeck, { id, isNew });
  const { data } = result;
  if (data && (isNew || data.deckInDraft))
    return <DeckBuilder draft deck={data.deckInDraft} formats={data.draft.formats} />;
  return (
    <Page title="Deck">
      <Loaded result={result}>{() => <p>You have no such deck.</p>}</Loaded>
    </Page>
  );
}
