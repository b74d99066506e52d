import type { ReactNode } from 'react';
import { useQuery } from 'urql';
import { Link } from 'wouter';
import { graphql } from '../api/graphql';
import { Page } from '../ui/Page';
import { Pager, usePaging } from '../ui/paging';
import { Empty, Loaded } from '../ui/states';
import { DeckTile, DeckTiles } from './DeckTiles';

const Decks = graphql(
  `
    query DeckTiles($after: String) {
      me {
        decks(first: 12, after: $after) {
          nodes {
            ...DeckTile
          }
          pageInfo {
            endCursor
            hasNextPage
          }
        }
      }
      starterDecks {
        ...DeckTile
      }
      formats {
        code
        name
      }
    }
  `,
  [DeckTile],
);

export default function DecksPage(): ReactNode {
  const paging = usePaging();
  const [result] = useQuery({ query: Decks, variables: { after: paging.after } });
  return (
    <Page
      title="Decks"
      actions={
        <>
          <Link href="/shared-decks" className="button">
            Shared decks
          </Link>
          <Link href="/decks/new" className="button primary">
            New deck
          </Link>
        </>
      }
    >
      <Loaded result={result}>
        {({ me, starterDecks, formats }) => (
          <>
            <h2>Your decks</h2>
            {me?.decks.nodes.length === 0 && (
              <Empty>None yet. Build one, or open a starter deck and save a copy.</Empty>
            )}
            {me && <DeckTiles under="/decks" decks={me.decks.nodes} formats={formats} />}
            {me && <Pager paging={paging} pageInfo={me.decks.pageInfo} />}
            <h2>Starter decks</h2>
            <DeckTiles under="/decks" decks={starterDecks} formats={formats} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
