import { useState, type ReactNode } from 'react';
import { useClient, useQuery } from 'urql';
import { useSearchParams } from 'wouter';
import { dataOf } from '../../api/errors';
import { graphql, type Schema } from '../../api/graphql';
import { useRole } from '../../api/me';
import { Options, valuesOf } from '../../ui/Choices';
import { Confirm } from '../../ui/Dialog';
import { HostLink } from '../../ui/HostLink';
import { Page } from '../../ui/Page';
import { Field } from '../../ui/forms';
import { Pager, usePaging } from '../../ui/paging';
import { Empty, Loaded } from '../../ui/states';
import { moment } from '../../ui/time';
import { useDebounced } from '../../ui/use-debounced';
import { RunningMatches } from './RunningMatches';
import { SanctionBadges, SanctionButtons } from './SanctionButtons';
import { StandingView, type Standing } from './sanctions';

const AccountList = graphql(
  `
    query Accounts($name: String, $role: Role, $suspended: Boolean, $after: String) {
      accounts(name: $name, role: $role, suspended: $suspended, first: 25, after: $after) {
        nodes {
          ...StandingView
        }
        pageInfo {
          endCursor
          hasNextPage
        }
      }
    }
  `,
  [StandingView],
);
const Grant = graphql(`
  mutation GrantRole($hostId: ID!, $role: Role!) {
    grantRole(hostId: $hostId, role: $role) {
      roles
      host {
        id
      }
    }
  }
`);
const Revoke = graphql(`
  mutation RevokeRole($hostId: ID!, $role: Role!) {
    revokeRole(hostId: $hostId, role: $role) {
      roles
      host {
        id
      }
    }
  }
`);

type Role = Schema<'Role'>;

const ROLES: Record<Role, string> = { EDITOR: 'Editor', MODERATOR: 'Moderator', ADMIN: 'Admin' };
const ROLE_DESCRIPTIONS: Record<Role, string> = {
  EDITOR: 'An editor writes cards in the draft and playtests them.',
  MODERATOR: 'A moderator reads reports, removes messages, and warns, mutes and suspends Hosts.',
  ADMIN: 'An admin edits and moderates, and also publishes, gives roles and aborts matches.',
};
const GROUPS = { '': 'Everyone', EDITOR: 'Editors', MODERATOR: 'Moderators', ADMIN: 'Admins', suspended: 'Suspended' };

export function Accounts(): ReactNode {
  const [typed, setTyped] = useState(useSearchParams()[0].get('name') ?? '');
  const [group, setGroup] = useState('');
  const filter = {
    name: useDebounced(typed),
    role: valuesOf(ROLES).find((role) => role === group),
    suspended: group === 'suspended' || null,
  };
  const paging = usePaging(JSON.stringify(filter));
  const [result] = useQuery({ query: AccountList, variables: { ...filter, after: paging.after } });

  return (
    <Page title="Accounts">
      <div className="fields" role="search">
        <Field label="Name">
          <input type="search" value={typed} onChange={(event) => setTyped(event.target.value)} />
        </Field>
        <Field label="Show">
          <select value={group} onChange={(event) => setGroup(event.target.value)}>
            <Options labels={GROUPS} />
          </select>
        </Field>
      </div>
      <Loaded result={result}>
        {({ accounts }) =>
          accounts.nodes.length === 0 ? (
            <Empty>No account fits this search.</Empty>
          ) : (
            <div className="panel">
              <ul className="list">
                {accounts.nodes.map((account) => (
                  <Account key={account.host.id} standing={account} />
                ))}
              </ul>
              <Pager paging={paging} pageInfo={accounts.pageInfo} />
            </div>
          )
        }
      </Loaded>
    </Page>
  );
}

function Account({ standing }: { standing: Standing }): ReactNode {
  const { host, roles, createdAt, closedAt } = standing;
  const client = useClient();
  const isAdmin = useRole('ADMIN');
  const [dialog, setDialog] = useState<Role | 'matches'>();
  const close = (): void => setDialog(undefined);
  const hostId = host.id;

  async function toggle(role: Role): Promise<void> {
    if (roles.includes(role)) dataOf(await client.mutation(Revoke, { hostId, role }));
    else dataOf(await client.mutation(Grant, { hostId, role }));
  }
  const roleChange = (role: Role): string => `${roles.includes(role) ? 'Revoke' : 'Grant'} ${ROLES[role]}`;

  return (
    <li className="row spread">
      <div>
        <p className="row">
          <HostLink host={host} />
          {roles.map((role) => (
            <span key={role} className="badge good">
              {ROLES[role]}
            </span>
          ))}
          <SanctionBadges standing={standing} />
          {closedAt && <span className="badge">Closed</span>}
        </p>
        <small>Since {moment(createdAt)}</small>
      </div>
      {!closedAt && host.username !== 'bot' && (
        <div className="row">
          {isAdmin && (
            <>
              {valuesOf(ROLES).map((role) => (
                <button key={role} type="button" className="small" onClick={() => setDialog(role)}>
                  {roleChange(role)}
                </button>
              ))}
              <button type="button" className="small" onClick={() => setDialog('matches')}>
                Matches
              </button>
            </>
          )}
          <SanctionButtons standing={standing} />
        </div>
      )}
      {dialog && dialog !== 'matches' && (
        <Confirm
          title={`Change the roles of ${host.username}?`}
          confirm={roleChange(dialog)}
          onConfirm={() => toggle(dialog)}
          onClose={close}
        >
          {ROLE_DESCRIPTIONS[dialog]}
        </Confirm>
      )}
      {dialog === 'matches' && <RunningMatches host={host} onClose={close} />}
    </li>
  );
}
