import type { ReactNode } from 'react';
import { useClient } from 'urql';
import { Link } from 'wouter';
import { ActionButton } from '../ui/forms';
import { HostLink } from '../ui/HostLink';
import { Panel } from '../ui/Page';
import { Pager, usePaging } from '../ui/paging';
import { Empty, Loaded } from '../ui/states';
import { addToList, removeFromList, useHostList, type HostList } from './host-lists';

const WORDS = {
  followed: { title: 'Hosts you follow', add: 'Follow', remove: 'Unfollow' },
  muted: { title: 'Muted Hosts', add: 'Mute', remove: 'Unmute' },
};

/** Puts a Host on one of the viewer's lists, or takes them off. */
export function HostListButton({ list, username }: { list: HostList; username: string }): ReactNode {
  const client = useClient();
  const { data } = useHostList(list, { username });
  if (!data) return null;
  const isListed = data.page.nodes.length > 0;
  return (
    <ActionButton action={() => (isListed ? removeFromList : addToList)(client, list, username)}>
      {WORDS[list][isListed ? 'remove' : 'add']}
    </ActionButton>
  );
}

export function HostListPanel({ list }: { list: HostList }): ReactNode {
  const client = useClient();
  const paging = usePaging();
  const { title, add, remove } = WORDS[list];
  return (
    <Panel title={title}>
      <Loaded result={useHostList(list, { after: paging.after })}>
        {({ page: { nodes, pageInfo } }) => (
          <>
            {nodes.length === 0 && <Empty>Nobody. You can {add.toLowerCase()} a Host from their profile.</Empty>}
            <ul className="list">
              {nodes.map(({ host }) => (
                <li key={host.username} className="row spread">
                  <HostLink host={host} />
                  <div className="row">
                    {list === 'followed' && (
                      <Link href={`/play?opponent=${encodeURIComponent(host.username)}`} className="button small">
                        Challenge
                      </Link>
                    )}
                    <ActionButton className="small" action={() => removeFromList(client, list, host.username)}>
                      {remove}
                    </ActionButton>
                  </div>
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
