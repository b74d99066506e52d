import type { ReactNode } from 'react';
import { useClient, useQuery } from 'urql';
import { dataOf } from '../api/errors';
import { graphql } from '../api/graphql';
import { Unblock } from '../community/BlockButton';
import { ActionButton } from '../ui/forms';
import { HostLink } from '../ui/HostLink';
import { Panel } from '../ui/Page';
import { Pager, usePaging } from '../ui/paging';
import { Empty, Loaded } from '../ui/states';
import { moment } from '../ui/time';

const BlockedHosts = graphql(`
  query BlockedHosts($after: String) {
    blockedHosts(first: 20, after: $after) {
      nodes {
        since
        host {
          username
        }
      }
      pageInfo {
        endCursor
        hasNextPage
      }
    }
  }
`);

export function Blocks(): ReactNode {
  const client = useClient();
  const paging = usePaging();
  const [result, refresh] = useQuery({ query: BlockedHosts, variables: { after: paging.after } });

  async function unblock(username: string): Promise<void> {
    dataOf(await client.mutation(Unblock, { username }));
    refresh();
  }

  return (
    <Panel title="Blocked Hosts">
      <Loaded result={result}>
        {({ blockedHosts: { nodes, pageInfo } }) => (
          <>
            {nodes.length === 0 && <Empty>Nobody. You can block a Host from their profile.</Empty>}
            <ul className="list">
              {nodes.map(({ host, since }) => (
                <li key={host.username} className="row spread">
                  <p>
                    <HostLink host={host} /> <small>since {moment(since)}</small>
                  </p>
                  <ActionButton className="small" action={() => unblock(host.username)}>
                    Unblock
                  </ActionButton>
                </li>
              ))}
            </ul>
            <Pager paging={paging} pageInfo={pageInfo} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
