import { useState, type ReactNode } from 'react';
import { Link, Redirect, useParams } from 'wouter';
import { graphql } from '../api/graphql';
import { useRole } from '../api/me';
import { useSnapshot } from '../api/use-snapshot';
import { Page } from '../ui/Page';
import { Loaded } from '../ui/states';
import { DeckBuilder, DeckToEdit } from './DeckBuilder';

const OpenDeck = graphql(
  `
    query OpenDeck($id: ID!, $isNew: Boolean!) {
      deck(id: $id) @skip(if: $isNew) {
        ...DeckToEdit
      }
      formats {
        code
        name
        deckSize
        retired
      }
    }
  `,
  [DeckToEdit],
);

export default function DeckPage(): ReactNode {
  // The address changes under the builder when it saves a new deck.
  const [{ id }] = useState(useParams<{ id: string }>());
  const isEditor = useRole('EDITOR');
  const isNew = id === 'new';
  const result = useSnapshot(OpenDeck, { id, isNew });
  // This page does not show its draft cards, so saving it here would drop them.
  if (result.data?.deck?.draft && isEditor) return <Redirect to={`/admin/decks/${id}`} replace />;
  if (result.data && (isNew || result.data.deck)) return <DeckBuilder {...result.data} draft={false} />;
  return (
    <Page title="Deck">
      <Loaded result={result}>
        {() => (
          <p>
            You have no such deck. <Link href="/decks">See your decks</Link>.
          </p>
        )}
      </Loaded>
    </Page>
  );
}
