import './community.css';
import { useState, type ReactNode } from 'react';
import { useQuery } from 'urql';
import { Link } from 'wouter';
import { graphql } from '../api/graphql';
import { useMe } from '../api/me';
import { DataTable } from '../ui/DataTable';
import { HostLink } from '../ui/HostLink';
import { Page } from '../ui/Page';
import { Pager, usePaging } from '../ui/paging';
import { Empty, Loaded } from '../ui/states';

const Leaderboard = graphql(`
  query Leaderboard($format: ID!, $after: String) {
    leaderboard(format: $format, after: $after) {
      nodes {
        rank
        rating
        provisional
        wins
        losses
        draws
        host {
          id
          username
        }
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
`);

export default function LeaderboardPage(): ReactNode {
  const me = useMe();
  const [format, setFormat] = useState('standard');
  const paging = usePaging(format);
  const [result] = useQuery({ query: Leaderboard, variables: { format, after: paging.after } });
  const formats = result.data?.formats ?? [];
  const choice = formats.length > 1 && (
    <select aria-label="Format" value={format} onChange={(event) => setFormat(event.target.value)}>
      {formats.map(({ code, name }) => (
        <option key={code} value={code}>
          {name}
        </option>
      ))}
    </select>
  );

  return (
    <Page title="Leaderboard" narrow actions={choice}>
      <Loaded result={result}>
        {({ leaderboard: { nodes, pageInfo } }) =>
          nodes.length === 0 ? (
            <Empty>
              Nobody is rated yet. <Link href="/play">Play a rated match</Link> to be the first.
            </Empty>
          ) : (
            <div className="panel stack leaderboard">
              <DataTable label="Leaderboard" columns={['#', 'Host', 'Rating', 'Won–lost–drawn']}>
                {nodes.map(({ rank, host, rating, provisional, wins, losses, draws }) => (
                  <tr key={host.id} aria-current={host.id === me?.host.id}>
                    <td>{rank}</td>
                    <th scope="row">
                      <HostLink host={host} />
                    </th>
                    <td>
                      {rating}
                      {provisional && '?'}
                    </td>
                    <td>
                      {wins}–{losses}–{draws}
                    </td>
                  </tr>
                ))}
              </DataTable>
              <Pager paging={paging} pageInfo={pageInfo} />
              <small>
                A question mark means that a rating is provisional: it rests on few recent matches, and ranks below the
                settled ones.
              </small>
            </div>
          )
        }
      </Loaded>
    </Page>
  );
}
