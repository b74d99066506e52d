import type { ReactNode } from 'react';
import { Link, Redirect, useParams } from 'wouter';
import { graphql } from '../api/graphql';
import { useMe } from '../api/me';
import { useSnapshot } from '../api/use-snapshot';
import { Page } from '../ui/Page';
import { Loaded } from '../ui/states';
import { DeckBuilder } from './DeckBuilder';
import { EntryParts } from './entries';

const DeckToEdit = graphql(
  `
    query DeckToEdit($id: ID!, $isNew: Boolean!) {
      deck(id: $id) @skip(if: $isNew) {
        id
        name
        format
        starter
        draft
        entries {
          ...EntryParts
        }
      }
      formats {
        code
        name
        deckSize
        retired
      }
    }
  `,
  [EntryParts],
);

export default function DeckPage(): ReactNode {
  const { id } = useParams<{ id: string }>();
  const isEditor = Boolean(useMe()?.roles.length);
  const isNew = id === 'new';
  const result = useSnapshot(DeckToEdit, { id, isNew });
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
