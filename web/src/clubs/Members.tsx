import { useState, type ReactNode } from 'react';
import { useClient, useQuery } from 'urql';
import { dataOf } from '../api/errors';
import { graphql, type ResultOf, type Schema } from '../api/graphql';
import { useMe } from '../api/me';
import { useRefresh } from '../api/use-refresh';
import { Options } from '../ui/Choices';
import { ConfirmButton } from '../ui/ConfirmButton';
import { Confirm } from '../ui/Dialog';
import { ActionButton } from '../ui/forms';
import { HostLink } from '../ui/HostLink';
import { Panel } from '../ui/Page';
import { Pager, usePaging } from '../ui/paging';
import { Empty, Loaded } from '../ui/states';
import { CHANGES_MEMBERS, SetRole, type Club } from './documents';

const ClubMembers = graphql(`
  query ClubMembers($clubId: ID!, $role: ClubRole, $after: String) {
    clubMembers(clubId: $clubId, role: $role, first: 15, after: $after) {
      nodes {
        role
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
  }
`);
const AllowBack = graphql(`
  mutation AllowBackIntoClub($clubId: ID!, $hostId: ID!) {
    allowBackIntoClub(clubId: $clubId, hostId: $hostId) {
      id
    }
  }
`);

type Role = Schema<'ClubRole'>;
type Member = ResultOf<typeof ClubMembers>['clubMembers']['nodes'][number];

const GROUPS = { '': 'Everyone', ORGANISER: 'Organisers' };

export function Members({ club }: { club: Club }): ReactNode {
  const isOrganiser = club.role === 'ORGANISER';
  const [group, setGroup] = useState('');
  const paging = usePaging(group);
  const variables = { clubId: club.id, role: (group || null) as Role | null, after: paging.after };
  const [result, refresh] = useQuery({ query: ClubMembers, variables });
  useRefresh(refresh, 30);
  const choice = (
    <select aria-label="Show" value={group} onChange={({ target }) => setGroup(target.value)}>
      <Options labels={isOrganiser ? { ...GROUPS, REMOVED: 'Removed' } : GROUPS} />
    </select>
  );
  return (
    <Panel title="Members" actions={choice}>
      <Loaded result={result}>
        {({ clubMembers: { nodes, pageInfo } }) => (
          <>
            {nodes.length === 0 && <Empty>Nobody.</Empty>}
            <ul className="list">
              {nodes.map((member) => (
                <li key={member.host.id} className="row spread">
                  <p className="row">
                    <HostLink host={member.host} />
                    {member.role === 'ORGANISER' && <span className="badge good">Organiser</span>}
                  </p>
                  {isOrganiser && <MemberButtons clubId={club.id} member={member} />}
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

function MemberButtons({ clubId, member: { host, role } }: { clubId: string; member: Member }): ReactNode {
  const client = useClient();
  const isSelf = host.id === useMe()?.host.id;
  const [next, setNext] = useState<Role>();
  const ids = { clubId, hostId: host.id };
  async function setRole(chosen: Role): Promise<void> {
    dataOf(await client.mutation(SetRole, { input: { ...ids, role: chosen } }, CHANGES_MEMBERS));
  }

  if (role === 'REMOVED') {
    return (
      <ActionButton
        className="small"
        action={async () => dataOf(await client.mutation(AllowBack, ids, CHANGES_MEMBERS))}
      >
        Allow back
      </ActionButton>
    );
  }
  return (
    <div className="row">
      <button className="small" onClick={() => setNext(role === 'MEMBER' ? 'ORGANISER' : 'MEMBER')}>
        {role === 'MEMBER' ? 'Make organiser' : 'Make member'}
      </button>
      {!isSelf && (
        <ConfirmButton small label="Remove" question={`Remove ${host.username}?`} action={() => setRole('REMOVED')}>
          They cannot join again until an organiser allows it.
        </ConfirmButton>
      )}
      {next && (
        <Confirm
          title={`Make ${host.username} ${next === 'ORGANISER' ? 'an organiser' : 'a plain member'}?`}
          confirm="Change the role"
          onConfirm={() => setRole(next)}
          onClose={() => setNext(undefined)}
        >
          {next === 'ORGANISER'
            ? 'An organiser can do all that you can, and so can remove you or close the club.'
            : 'Their webhooks for the club are deleted.'}
        </Confirm>
      )}
    </div>
  );
}
