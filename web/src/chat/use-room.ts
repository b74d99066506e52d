import { useEffect } from 'react';
import { useQuery, useSubscription, type UseQueryState } from 'urql';
import { graphql, type ResultOf, type Schema } from '../api/graphql';
import { useRefresh } from '../api/use-refresh';

const ReadRoom = graphql(`
  query ReadRoom($kind: RoomKind!, $id: ID!, $after: String) {
    room(kind: $kind, id: $id) {
      readThrough
      muted
      whyNoWriting
      erasesAny
    }
    roomMessages(kind: $kind, id: $id, newestFirst: true, after: $after) {
      nodes {
        id
        number
        text
        sentAt
        author {
          id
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
const FollowRoom = graphql(`
  subscription FollowRoom($kind: RoomKind!, $id: ID!) {
    roomUpdated(kind: $kind, id: $id) {
      version
    }
  }
`);
export const MarkRoom = graphql(`
  mutation MarkRoom($input: MarkRoomInput!) {
    markRoom(input: $input) {
      muted
    }
  }
`);

export interface RoomName {
  kind: Schema<'RoomKind'>;
  id: string;
}
export type RoomView = ResultOf<typeof ReadRoom>;
export type Message = RoomView['roomMessages']['nodes'][number];

/** One page of a room, newest first, which is read again whenever the server tells of a change. */
export function useRoom({ kind, id }: RoomName, after: string | null): [UseQueryState<RoomView>, () => void] {
  const [result, refresh] = useQuery({ query: ReadRoom, variables: { kind, id, after } });
  const [{ data: pushed, error: ended }] = useSubscription({ query: FollowRoom, variables: { kind, id } });
  useEffect(() => {
    if (pushed ?? ended) refresh();
  }, [pushed, ended, refresh]);
  useRefresh(refresh, 30);
  return [result, refresh];
}
