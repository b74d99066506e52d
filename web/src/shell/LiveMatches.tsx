import type { ReactNode } from 'react';
import { useQuery } from 'urql';
import { Link, useLocation } from 'wouter';
import { useFeed } from '../api/awaited';
import { graphql } from '../api/graphql';
import { useRefresh } from '../api/use-refresh';

const Running = graphql(`
  query LiveMatches {
    me {
      matches(status: ACTIVE, first: 20) {
        nodes {
          id
          you
          awaiting
          hosts {
            username
          }
          terms {
            clock {
              maxSeconds
            }
          }
        }
      }
    }
  }
`);

const DAY_SECONDS = 86_400;

/** On every page: the Host's other matches whose clocks count minutes, such as one that the queue has just started. */
export function LiveMatches(): ReactNode {
  const [path] = useLocation();
  const [{ data }, refresh] = useQuery({ query: Running });
  useFeed(refresh);
  useRefresh(refresh, 30);

  return data?.me?.matches.nodes.map((match) => {
    if (!match || match.terms.clock.maxSeconds >= DAY_SECONDS || path === `/matches/${match.id}`) return null;
    const opponent = match.hosts[match.you === 'FIRST' ? 1 : 0]?.username;
    return (
      <p key={match.id} className="note warn banner" role="alert">
        <Link href={`/matches/${match.id}`}>Your live match against {opponent}</Link> is under way
        {match.awaiting === match.you && ', and your clock is running'}.
      </p>
    );
  });
}
