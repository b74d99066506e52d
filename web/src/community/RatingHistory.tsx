import type { ReactNode } from 'react';
import { useQuery } from 'urql';
import { Link } from 'wouter';
import { graphql } from '../api/graphql';
import { DataTable } from '../ui/DataTable';
import { Pager, usePaging } from '../ui/paging';
import { Loaded } from '../ui/states';

const History = graphql(`
  query RatingHistory($username: String!, $format: ID!, $after: String) {
    ratingHistory(username: $username, format: $format, after: $after) {
      nodes {
        at
        rating
        change
        matchId
      }
      pageInfo {
        endCursor
        hasNextPage
      }
    }
  }
`);

const SIGNED = new Intl.NumberFormat('en', { signDisplay: 'exceptZero' });

export function RatingHistory({ username, format }: { username: string; format: string }): ReactNode {
  const paging = usePaging();
  const [result] = useQuery({ query: History, variables: { username, format, after: paging.after } });
  return (
    <Loaded result={result}>
      {({ ratingHistory: { nodes, pageInfo } }) => (
        <>
          <RatingChart steps={nodes.toReversed()} />
          <Pager paging={paging} pageInfo={pageInfo} />
          <details>
            <summary>Match by match</summary>
            <DataTable label="Rating history" columns={['Day (UTC)', 'Rating', 'Change']}>
              {nodes.map(({ at, rating, change, matchId }, place) => {
                const day = new Date(at).toLocaleDateString(undefined, { dateStyle: 'medium', timeZone: 'UTC' });
                return (
                  <tr key={place}>
                    <td>{matchId ? <Link href={`/matches/${matchId}`}>{day}</Link> : day}</td>
                    <td>{rating}</td>
                    <td>{SIGNED.format(change)}</td>
                  </tr>
                );
              })}
            </DataTable>
          </details>
        </>
      )}
    </Loaded>
  );
}

function RatingChart({ steps }: { steps: { rating: number; change: number }[] }): ReactNode {
  const [first] = steps;
  if (!first) return null;
  const ratings = [first.rating - first.change, ...steps.map(({ rating }) => rating)];
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  return (
    <div
      className="rating-chart"
      role="img"
      aria-label={`The rating went from ${ratings[0]} to ${ratings.at(-1)}, staying between ${lowest} and ${highest}.`}
    >
      <small>{highest}</small>
      <small>{lowest}</small>
      <svg viewBox={`0 ${-highest - 0.5} ${steps.length} ${highest - lowest + 1}`} preserveAspectRatio="none">
        <polyline points={ratings.map((rating, place) => `${place},${-rating}`).join(' ')} />
      </svg>
    </div>
  );
}
