import '../community/community.css';
import { useState, type ReactNode } from 'react';
import { useQuery } from 'urql';
import { graphql, type Schema } from '../api/graphql';
import { useMe } from '../api/me';
import { useRefresh } from '../api/use-refresh';
import { Options } from '../ui/Choices';
import { DataTable } from '../ui/DataTable';
import { HostLink } from '../ui/HostLink';
import { Panel } from '../ui/Page';
import { Pager, usePaging } from '../ui/paging';
import { Loaded } from '../ui/states';

const Standings = graphql(`
  query ClubLeaderboard($clubId: ID!, $format: ID!, $order: ClubLeaderboardOrder!, $after: String) {
    clubLeaderboard(clubId: $clubId, format: $format, order: $order, first: 20, after: $after) {
      nodes {
        rank
        points
        wins
        losses
        draws
        rating
        provisional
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

const ORDERS: Record<Schema<'ClubLeaderboardOrder'>, string> = { POINTS: 'By points', RATING: 'By rating' };

export function ClubLeaderboard({ clubId }: { clubId: string }): ReactNode {
  const me = useMe();
  const [format, setFormat] = useState('standard');
  const [order, setOrder] = useState<keyof typeof ORDERS>('POINTS');
  const paging = usePaging(format + order);
  const [result, refresh] = useQuery({ query: Standings, variables: { clubId, format, order, after: paging.after } });
  useRefresh(refresh, 60);
  const formats = result.data?.formats ?? [];
  return (
    <Panel title="Leaderboard">
      <div className="choices-in-line">
        <select aria-label="Order" value={order} onChange={({ target }) => setOrder(target.value as typeof order)}>
          <Options labels={ORDERS} />
        </select>
        {formats.length > 1 && (
          <select aria-label="Format" value={format} onChange={({ target }) => setFormat(target.value)}>
            <Options labels={Object.fromEntries(formats.map(({ code, name }) => [code, name]))} />
          </select>
        )}
      </div>
      <Loaded result={result}>
        {({ clubLeaderboard: { nodes, pageInfo } }) => (
          <div className="stack leaderboard">
            <DataTable label="Standings" columns={['#', 'Host', 'Points', 'W–L–D', 'Rating']}>
              {nodes.map(({ rank, host, points, wins, losses, draws, rating, provisional }) => (
                <tr key={host.id} aria-current={host.id === me?.host.id}>
                  <td>{rank}</td>
                  <th scope="row">
                    <HostLink host={host} />
                  </th>
                  <td>{points}</td>
                  <td>{`${wins}–${losses}–${draws}`}</td>
                  <td>{rating === null ? '–' : `${rating}${provisional ? '?' : ''}`}</td>
                </tr>
              ))}
            </DataTable>
            <Pager paging={paging} pageInfo={pageInfo} />
            <small>Points come from the club’s tournaments: 1 for a win, and a half for a draw.</small>
          </div>
        )}
      </Loaded>
    </Panel>
  );
}
