import type { ReactNode } from 'react';
import { useQuery } from 'urql';
import { Link } from 'wouter';
import { graphql } from '../../api/graphql';
import { DeckTile, DeckTiles } from '../../decks/DeckTiles';
import { NewChallenge } from '../../lobby/NewChallenge';
import { Page } from '../../ui/Page';
import { Pager, usePaging } from '../../ui/paging';
import { Empty, Loaded } from '../../ui/states';
import { StarterDeckParts } from '../release/parts';

const Decks = graphql(
  `
    query DraftDeckTiles($after: String) {
      decksInDraft(first: 12, after: $after) {
        nodes {
          ...DeckTile
        }
        pageInfo {
          endCursor
          hasNextPage
        }
      }
      draft {
        formats {
          code
          name
        }
        starterDecks {
          ...StarterDeckParts
        }
      }
    }
  `,
  [DeckTile, StarterDeckParts],
);

export function DraftDecks(): ReactNode {
  const paging = usePaging();
  const [result] = useQuery({ query: Decks, variables: { after: paging.after } });
  return (
    <Page
      title="Play the draft"
      actions={
        <Link href="/admin/decks/new" className="button primary">
          New deck
        </Link>
      }
    >
      <p className="muted">
        Try the draft's cards by hand, against the bot or another editor. Such a match is private and unrated, and keeps
        its cards as they were when it began.
      </p>
      <NewChallenge draft />
      <Loaded result={result}>
        {({ decksInDraft: { nodes, pageInfo }, draft: { formats, starterDecks } }) => (
          <>
            <h2>Your decks</h2>
            {nodes.length === 0 && <Empty>None yet. Build one, or open a starter deck and save a copy.</Empty>}
            <DeckTiles under="/admin/decks" decks={nodes} formats={formats} />
            <Pager paging={paging} pageInfo={pageInfo} />
            <h2>Starter decks</h2>
            <DeckTiles
              under="/admin/decks"
              decks={starterDecks.map((deck) => ({ ...deck, id: deck.deckId }))}
              formats={formats}
            />
          </>
        )}
      </Loaded>
    </Page>
  );
}
