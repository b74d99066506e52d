import { useEffect, useState, type ReactNode } from 'react';
import { useClient, type Client } from 'urql';
import { dataOf } from '../api/errors';
import { graphql } from '../api/graphql';
import { ConfirmButton } from '../ui/ConfirmButton';
import { ActionButton } from '../ui/forms';
import { CHANGES_LISTS } from './host-lists';

const BlockedNames = graphql(`
  query BlockedNames($after: String) {
    blockedHosts(first: 100, after: $after) {
      nodes {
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
const Block = graphql(`
  mutation BlockHost($username: String!) {
    blockHost(username: $username) {
      since
    }
  }
`);
export const Unblock = graphql(`
  mutation UnblockHost($username: String!) {
    unblockHost(username: $username)
  }
`);

async function isBlocked(client: Client, username: string, after: string | null = null): Promise<boolean> {
  const { data } = await client.query(BlockedNames, { after }, { requestPolicy: 'network-only' });
  if (!data) return false;
  const { nodes, pageInfo } = data.blockedHosts;
  if (nodes.some(({ host }) => host.username === username)) return true;
  return pageInfo.hasNextPage && isBlocked(client, username, pageInfo.endCursor);
}

export function BlockButton({ username }: { username: string }): ReactNode {
  const client = useClient();
  const [blocked, setBlocked] = useState<boolean>();
  useEffect(() => {
    void isBlocked(client, username).then(setBlocked);
  }, [client, username]);

  async function block(): Promise<void> {
    dataOf(await client.mutation(Block, { username }, CHANGES_LISTS));
    setBlocked(true);
  }
  async function unblock(): Promise<void> {
    dataOf(await client.mutation(Unblock, { username }, CHANGES_LISTS));
    setBlocked(false);
  }

  if (blocked === undefined) return null;
  if (blocked) return <ActionButton action={unblock}>Unblock</ActionButton>;
  return (
    <ConfirmButton label="Block" question={`Block ${username}?`} action={block}>
      Open challenges between you end, and no new match can start. Running matches go on. You see their messages in no
      room.
    </ConfirmButton>
  );
}
