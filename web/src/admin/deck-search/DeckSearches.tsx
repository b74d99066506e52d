import type { ReactNode } from 'react';
import { useClient, useQuery } from 'urql';
import { Link, useLocation } from 'wouter';
import { dataOf } from '../../api/errors';
import { graphql } from '../../api/graphql';
import { Options } from '../../ui/Choices';
import { Field, textOf } from '../../ui/forms';
import { Page, Panel } from '../../ui/Page';
import { Pager, usePaging } from '../../ui/paging';
import { Empty, Loaded } from '../../ui/states';
import { duration, moment } from '../../ui/time';
import { ContendersForm, type Contenders } from '../playtests/ContendersForm';
import { STATUS_BADGES } from '../playtests/runs';

const SearchList = graphql(`
  query DeckSearches($after: String) {
    deckSearches(first: 10, after: $after) {
      nodes {
        id
        status
        seconds
        createdAt
        author {
          username
        }
        field {
          name
        }
      }
      pageInfo {
        endCursor
        hasNextPage
      }
    }
  }
`);
const Start = graphql(`
  mutation StartDeckSearch($input: DeckSearchInput!) {
    startDeckSearch(input: $input) {
      id
    }
  }
`);

const TIME_LIMITS = { 10: '10 seconds', 60: '1 minute', 300: '5 minutes', 900: '15 minutes', 3600: '1 hour' };

export function DeckSearches(): ReactNode {
  const client = useClient();
  const [, navigate] = useLocation();
  const paging = usePaging();
  const [result] = useQuery({ query: SearchList, variables: { after: paging.after } });

  async function start({ format, decks }: Contenders, fields: FormData): Promise<void> {
    const input = { format, field: decks, seconds: Number(textOf(fields, 'seconds')) };
    navigate(`/admin/deck-searches/${dataOf(await client.mutation(Start, { input })).startDeckSearch.id}`);
  }

  return (
    <Page title="Deck search">
      <div className="columns">
        <Panel title="New search">
          <p className="muted">
            It looks for the best decks that the draft's cards allow: first against the decks that you choose, and then
            against each other.
          </p>
          <ContendersForm legend="Decks to beat" submit="Start the search" onSubmit={start}>
            {() => (
              <Field label="Time limit">
                <select name="seconds" defaultValue={300}>
                  <Options labels={TIME_LIMITS} />
                </select>
              </Field>
            )}
          </ContendersForm>
        </Panel>
        <Panel title="Earlier searches">
          <Loaded result={result}>
            {({ deckSearches: { nodes, pageInfo } }) => (
              <>
                {nodes.length === 0 && <Empty>None yet.</Empty>}
                <ul className="list">
                  {nodes.map(({ id, status, seconds, createdAt, author, field }) => (
                    <li key={id}>
                      <p>
                        {STATUS_BADGES[status]}{' '}
                        <Link href={`/admin/deck-searches/${id}`}>
                          Against {field.map(({ name }) => name).join(', ')}
                        </Link>
                      </p>
                      <small>
                        {duration(seconds)} · {author.username} · {moment(createdAt)}
                      </small>
                    </li>
                  ))}
                </ul>
                <Pager paging={paging} pageInfo={pageInfo} />
              </>
            )}
          </Loaded>
        </Panel>
      </div>
    </Page>
  );
}
