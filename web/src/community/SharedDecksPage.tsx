import type { ReactNode } from 'react';
import { useQuery } from 'urql';
import { useSearchParams } from 'wouter';
import { graphql } from '../api/graphql';
import { DeckTiles } from '../decks/DeckTiles';
import { Field } from '../ui/forms';
import { Page } from '../ui/Page';
import { Pager, usePaging } from '../ui/paging';
import { Empty, Loaded } from '../ui/states';
import { CardFilter } from './CardFilter';
import { SharedDeckView } from './shared-decks';

const SharedDecks = graphql(
  `
    query SharedDecks($format: ID, $card: ID, $after: String) {
      sharedDecks(format: $format, card: $card, first: 12, after: $after) {
        nodes {
          ...SharedDeckView
        }
        pageInfo {
          endCursor
          hasNextPage
        }
      }
      formats {
        code
        name
      }
    }
  `,
  [SharedDeckView],
);

/** The filters are in the address, so Back returns to them. */
export default function SharedDecksPage(): ReactNode {
  const [search, setSearch] = useSearchParams();
  const [format, card] = [search.get('format') || null, search.get('card') || null];
  const paging = usePaging(search.toString());
  const [result] = useQuery({ query: SharedDecks, variables: { format, card, after: paging.after } });
  const filter = (name: string, value: string): void =>
    setSearch({ ...Object.fromEntries(search), [name]: value }, { replace: true });

  return (
    <Page title="Shared decks">
      <div className="columns">
        <Field label="Format">
          <select value={format ?? ''} onChange={({ target }) => filter('format', target.value)}>
            <option value="">Any</option>
            {result.data?.formats.map(({ code, name }) => (
              <option key={code} value={code}>
                {name}
              </option>
            ))}
          </select>
        </Field>
        <CardFilter code={card} onChange={(code) => filter('card', code)} />
      </div>
      <Loaded result={result}>
        {({ sharedDecks: { nodes, pageInfo }, formats }) => (
          <>
            {nodes.length === 0 && (
              <Empty>
                {format || card ? 'No shared deck fits.' : 'None yet. Open a deck of yours, and press Share.'}
              </Empty>
            )}
            <DeckTiles under="/shared-decks" decks={nodes} formats={formats} />
            <Pager paging={paging} pageInfo={pageInfo} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
