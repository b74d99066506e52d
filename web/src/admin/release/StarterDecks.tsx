import type { ReactNode } from 'react';
import { useQuery } from 'urql';
import { Link } from 'wouter';
import { DeckTiles } from '../../decks/DeckTiles';
import { Page } from '../../ui/Page';
import { Loaded } from '../../ui/states';
import { DraftParts } from './parts';

export function StarterDecks(): ReactNode {
  const [result] = useQuery({ query: DraftParts });
  return (
    <Page
      title="Starter decks"
      actions={
        <Link href="/admin/starter-decks/new" className="button primary">
          New starter deck
        </Link>
      }
    >
      <p className="muted">
        Changes go into <Link href="/admin/draft">the draft</Link>, which can be published only while every starter deck
        is legal.
      </p>
      <Loaded result={result}>
        {({ draft }) => (
          <DeckTiles
            under="/admin/starter-decks"
            decks={draft.starterDecks.map((deck) => ({ ...deck, id: deck.deckId }))}
            formats={draft.formats}
          />
        )}
      </Loaded>
    </Page>
  );
}
