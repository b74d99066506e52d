import { createContext, use, useEffect, type ReactNode } from 'react';
import { useQuery, useSubscription } from 'urql';
import { Link } from 'wouter';
import { graphql, type ResultOf, type Schema } from '../api/graphql';
import { useMe } from '../api/me';
import { useRefresh } from '../api/use-refresh';
import { Panel } from '../ui/Page';

const UnreadQuery = graphql(`
  query UnreadRooms {
    unreadRooms {
      rooms {
        kind
        id
        name
        unread
      }
    }
  }
`);
const FollowUnread = graphql(`
  subscription FollowUnread {
    unreadRoomsUpdated {
      rooms {
        id
        unread
      }
    }
  }
`);

type UnreadRoom = ResultOf<typeof UnreadQuery>['unreadRooms']['rooms'][number];

const PLACES: Record<Schema<'RoomKind'>, { page: string; part: string; label: string }> = {
  MATCH: { page: 'matches', part: 'chat', label: 'Chat' },
  SPECTATORS: { page: 'matches', part: 'spectators', label: 'Spectators’ chat' },
  TOURNAMENT: { page: 'tournaments', part: 'chat', label: 'Tournament chat' },
  CLUB: { page: 'clubs', part: 'chat', label: 'Club chat' },
  ANNOUNCEMENTS: { page: 'clubs', part: 'announcements', label: 'Announcements' },
};

const UnreadContext = createContext<UnreadRoom[]>([]);

/** Follows the Host's unread rooms, for the header, the inbox and a match's button. */
export function UnreadProvider({ children }: { children: ReactNode }): ReactNode {
  const signedIn = useMe() !== null;
  const [{ data: pushed }] = useSubscription({ query: FollowUnread, pause: !signedIn });
  const [{ data }, refresh] = useQuery({ query: UnreadQuery, pause: !signedIn });
  useEffect(() => {
    if (pushed) refresh();
  }, [pushed, refresh]);
  useRefresh(() => signedIn && refresh(), 60);
  return <UnreadContext value={(signedIn && data?.unreadRooms.rooms) || []}>{children}</UnreadContext>;
}

export function useUnread(): UnreadRoom[] {
  return use(UnreadContext);
}

/** Shows nothing while all is read. */
export function UnreadPanel(): ReactNode {
  const rooms = useUnread();
  if (rooms.length === 0) return null;
  return (
    <Panel title="Unread messages">
      <ul className="entries">
        {rooms.map(({ kind, id, name, unread }) => (
          <li key={kind + id}>
            <Link href={`/${PLACES[kind].page}/${id}#${PLACES[kind].part}`}>
              <strong>{name}</strong>
              <span className="badge good">{unread > 99 ? '99+' : unread} new</span>
              <small>{PLACES[kind].label}</small>
            </Link>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
