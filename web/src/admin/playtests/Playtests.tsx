import type { ReactNode } from 'react';
import { useQuery } from 'urql';
import { Link } from 'wouter';
import { graphql } from '../../api/graphql';
import { counted } from '../../ui/counted';
import { Page, Panel } from '../../ui/Page';
import { Pager, usePaging } from '../../ui/paging';
import { Empty, Loaded } from '../../ui/states';
import { moment } from '../../ui/time';
import { NewPlaytest } from './NewPlaytest';
import { STATUS_BADGES } from './runs';

const PlaytestList = graphql(`
  query Playtests($after: String) {
    playtests(first: 10, after: $after) {
      nodes {
        id
        status
        matches
        createdAt
        author {
          username
        }
        decks {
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

export function Playtests(): ReactNode {
  const paging = usePaging();
  const [result] = useQuery({ query: PlaytestList, variables: { after: paging.after } });
  return (
    <Page title="Playtests">
      <div className="columns">
        <NewPlaytest />
        <Panel title="Earlier playtests">
          <Loaded result={result}>
            {({ playtests }) => (
              <>
                {playtests.nodes.length === 0 && <Empty>None yet.</Empty>}
                <ul className="list">
                  {playtests.nodes.map(({ id, status, matches, createdAt, author, decks }) => (
                    <li key={id}>
                      <p>
                        {STATUS_BADGES[status]}{' '}
                        <Link href={`/admin/playtests/${id}`}>{decks.map(({ name }) => name).join(', ')}</Link>
                      </p>
                      <small>
                        {counted(matches, 'match', 'matches')} · {author.username} · {moment(createdAt)}
                      </small>
                    </li>
                  ))}
                </ul>
                <Pager paging={paging} pageInfo={playtests.pageInfo} />
              </>
            )}
          </Loaded>
        </Panel>
      </div>
    </Page>
  );
}
