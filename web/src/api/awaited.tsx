import { createContext, use, useEffect, type ReactNode } from 'react';
import { useQuery, useSubscription } from 'urql';
import { useLocation } from 'wouter';
import { graphql } from './graphql';
import { useMe } from './me';
import { useRefresh } from './use-refresh';

const FollowFeed = graphql(`
  subscription FollowFeed {
    feedUpdated {
      version
    }
  }
`);
const AwaitedQuery = graphql(`
  query Awaited {
    me {
      inboxCount
      inbox(first: 2) {
        nodes {
          id
        }
      }
    }
  }
`);

interface Awaited {
  count: number;
  /** The two with the soonest deadlines, so that one is not the match on the screen. */
  matchIds: string[];
  feedVersion?: number;
  refresh: () => void;
}

const NOTHING: Awaited = { count: 0, matchIds: [], refresh: () => undefined };
const AwaitedContext = createContext(NOTHING);

/** Follows which matches await the Host, for the header, the tab, the app's badge and "Next match". */
export function AwaitedProvider({ children }: { children: ReactNode }): ReactNode {
  const signedIn = useMe() !== null;
  const [path] = useLocation();
  const [{ data: pushed }] = useSubscription({ query: FollowFeed, pause: !signedIn });
  const feedVersion = pushed?.feedUpdated.version;
  const [{ data }, refresh] = useQuery({ query: AwaitedQuery, pause: !signedIn });
  useEffect(() => {
    if (signedIn) refresh();
  }, [signedIn, feedVersion, path, refresh]);
  useRefresh(() => signedIn && refresh(), 60);

  const count = data?.me?.inboxCount ?? 0;
  useEffect(() => {
    navigator.setAppBadge?.(count).catch(() => undefined);
  }, [count]);

  const matchIds = data?.me?.inbox.nodes.flatMap((match) => match?.id ?? []) ?? [];
  return (
    <AwaitedContext value={signedIn ? { count, matchIds, feedVersion, refresh } : NOTHING}>{children}</AwaitedContext>
  );
}

export function useAwaited(): Awaited {
  return use(AwaitedContext);
}

/** Calls `refresh` whenever the server tells of a change in the Host's matches or challenges. */
export function useFeed(refresh: () => void): void {
  const { feedVersion } = useAwaited();
  useEffect(() => {
    if (feedVersion !== undefined) refresh();
  }, [feedVersion, refresh]);
}
