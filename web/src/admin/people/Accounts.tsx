import { useState, type ReactNode } from 'react';
import { useClient, useQuery } from 'urql';
import { dataOf } from '../../api/errors';
import { graphql, type ResultOf, type Schema } from '../../api/graphql';
import { Options, valuesOf } from '../../ui/Choices';
import { Confirm, Dialog } from '../../ui/Dialog';
import { HostLink } from '../../ui/HostLink';
import { Page } from '../../ui/Page';
import { ActionButton, Field, Form, textOf } from '../../ui/forms';
import { Pager, usePaging } from '../../ui/paging';
import { Empty, Loaded } from '../../ui/states';
import { moment } from '../../ui/time';
import { useDebounced } from '../../ui/use-debounced';
import { RunningMatches } from './RunningMatches';

const AccountList = graphql(`
  query Accounts($name: String, $role: Role, $suspended: Boolean, $after: String) {
    accounts(name: $name, role: $role, suspended: $suspended, first: 25, after: $after) {
      nodes {
        host {
          id
          username
        }
        roles
        createdAt
        suspendedAt
        closedAt
      }
      pageInfo {
        endCursor
        hasNextPage
      }
    }
  }
`);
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
const Suspend = graphql(`
  mutation Suspend($hostId: ID!, $reason: String!) {
    suspendAccount(hostId: $hostId, reason: $reason) {
      suspendedAt
    }
  }
`);
const Lift = graphql(`
  mutation LiftSuspension($hostId: ID!) {
    liftSuspension(hostId: $hostId) {
      suspendedAt
    }
  }
`);

type Role = Schema<'Role'>;

const ROLES: Record<Role, string> = { EDITOR: 'Editor', ADMIN: 'Admin' };
const ROLE_DESCRIPTIONS: Record<Role, string> = {
  EDITOR: 'An editor writes cards in the draft and playtests them.',
  ADMIN: 'An admin also publishes, manages accounts and aborts matches.',
};
const GROUPS = { '': 'Everyone', EDITOR: 'Editors', ADMIN: 'Admins', suspended: 'Suspended' };

export function Accounts(): ReactNode {
  const [typed, setTyped] = useState('');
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
                  <Account key={account.host.id} {...account} />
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

function Account({
  host,
  roles,
  createdAt,
  suspendedAt,
  closedAt,
}: ResultOf<typeof AccountList>['accounts']['nodes'][number]): ReactNode {
  const client = useClient();
  const [dialog, setDialog] = useState<Role | 'suspend' | 'matches'>();
  const close = (): void => setDialog(undefined);
  const hostId = host.id;

  async function toggle(role: Role): Promise<void> {
    if (roles.includes(role)) dataOf(await client.mutation(Revoke, { hostId, role }));
    else dataOf(await client.mutation(Grant, { hostId, role }));
  }
  async function suspend(fields: FormData): Promise<void> {
    dataOf(await client.mutation(Suspend, { hostId, reason: textOf(fields, 'reason') }));
    close();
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
          {suspendedAt && <span className="badge bad">Suspended</span>}
          {closedAt && <span className="badge">Closed</span>}
        </p>
        <small>Since {moment(createdAt)}</small>
      </div>
      {!closedAt && host.username !== 'bot' && (
        <div className="row">
          {valuesOf(ROLES).map((role) => (
            <button key={role} type="button" className="small" onClick={() => setDialog(role)}>
              {roleChange(role)}
            </button>
          ))}
          <button type="button" className="small" onClick={() => setDialog('matches')}>
            Matches
          </button>
          {suspendedAt ? (
            <ActionButton className="small" action={async () => dataOf(await client.mutation(Lift, { hostId }))}>
              Lift suspension
            </ActionButton>
          ) : (
            <button type="button" className="small danger" onClick={() => setDialog('suspend')}>
              Suspend
            </button>
          )}
        </div>
      )}
      {(dialog === 'ADMIN' || dialog === 'EDITOR') && (
        <Confirm
          title={`Change the roles of ${host.username}?`}
          confirm={roleChange(dialog)}
          onConfirm={() => toggle(dialog)}
          onClose={close}
        >
          {ROLE_DESCRIPTIONS[dialog]}
        </Confirm>
      )}
      {dialog === 'suspend' && (
        <Dialog title={`Suspend ${host.username}?`} onClose={close}>
          <Form submit="Suspend" onSubmit={suspend}>
            <p>Their password and tokens stop working, and their clocks run on.</p>
            <Field label="Reason" hint="For the audit log.">
              <input name="reason" required />
            </Field>
          </Form>
        </Dialog>
      )}
      {dialog === 'matches' && <RunningMatches host={host} onClose={close} />}
    </li>
  );
}
