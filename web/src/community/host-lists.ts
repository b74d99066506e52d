import { useQuery, type Client } from 'urql';
import { dataOf } from '../api/errors';
import { graphql, type ResultOf } from '../api/graphql';

const ListedPage = graphql(`
  fragment ListedPage on ListedHostConnection {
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
`);

const Followed = graphql(
  `
    query FollowedHosts($username: String, $after: String) {
      page: followedHosts(username: $username, first: 10, after: $after) {
        ...ListedPage
      }
    }
  `,
  [ListedPage],
);
const Muted = graphql(
  `
    query MutedHosts($username: String, $after: String) {
      page: mutedHosts(username: $username, first: 10, after: $after) {
        ...ListedPage
      }
    }
  `,
  [ListedPage],
);
const Follow = graphql(`
  mutation FollowHost($username: String!) {
    done: followHost(username: $username) {
      since
    }
  }
`);
const Mute = graphql(`
  mutation MuteHost($username: String!) {
    done: muteHost(username: $username) {
      since
    }
  }
`);
const Unfollow = graphql(`
  mutation UnfollowHost($username: String!) {
    done: unfollowHost(username: $username)
  }
`);
const Unmute = graphql(`
  mutation UnmuteHost($username: String!) {
    done: unmuteHost(username: $username)
  }
`);

const LISTS = {
  followed: { query: Followed, add: Follow, remove: Unfollow },
  muted: { query: Muted, add: Mute, remove: Unmute },
};
export type HostList = keyof typeof LISTS;

/** So that a list on the page is read again, even an empty one. */
export const CHANGES_LISTS = { additionalTypenames: ['ListedHostConnection'] };

export function useHostList(
  list: HostList,
  variables: { username?: string; after?: string | null },
): { data?: ResultOf<typeof Followed>; error?: unknown } {
  return useQuery({ query: LISTS[list].query, variables })[0];
}

export async function addToList(client: Client, list: HostList, username: string): Promise<void> {
  dataOf(await client.mutation(LISTS[list].add, { username }, CHANGES_LISTS));
}

export async function removeFromList(client: Client, list: HostList, username: string): Promise<void> {
  dataOf(await client.mutation(LISTS[list].remove, { username }, CHANGES_LISTS));
}
