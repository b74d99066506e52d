import { useState, type ReactNode } from 'react';
import { useClient, useQuery } from 'urql';
import { dataOf } from '../../api/errors';
import { graphql } from '../../api/graphql';
import { Secret } from '../../settings/Secret';
import { ConfirmButton } from '../../ui/ConfirmButton';
import { counted } from '../../ui/counted';
import { Field, Form, textOf } from '../../ui/forms';
import { Page, Panel } from '../../ui/Page';
import { Pager, usePaging } from '../../ui/paging';
import { Empty, Loaded } from '../../ui/states';
import { moment } from '../../ui/time';

const InvitationsQuery = graphql(`
  query Invitations($after: String) {
    signUpMode
    invitations(first: 20, after: $after) {
      nodes {
        id
        label
        usesLeft
        expiresAt
      }
      pageInfo {
        endCursor
        hasNextPage
      }
    }
  }
`);
const Create = graphql(`
  mutation CreateInvitation($input: CreateInvitationInput!) {
    createInvitation(input: $input) {
      link
    }
  }
`);
const Revoke = graphql(`
  mutation RevokeInvitation($id: ID!) {
    revokeInvitation(id: $id)
  }
`);

const UNUSED = {
  OPEN: 'Anyone may sign up here, so invitations are not needed.',
  CLOSED: 'Sign-up is closed, so invitations do not work.',
};
const RELOADS = { additionalTypenames: ['InvitationConnection'] };

export function Invitations(): ReactNode {
  const client = useClient();
  const paging = usePaging();
  const [result] = useQuery({ query: InvitationsQuery, variables: { after: paging.after } });
  const [link, setLink] = useState<string>();
  const mode = result.data?.signUpMode;

  async function create(fields: FormData): Promise<void> {
    const input = {
      label: textOf(fields, 'label'),
      uses: Number(fields.get('uses')),
      days: Number(fields.get('days')),
    };
    setLink(dataOf(await client.mutation(Create, { input }, RELOADS)).createInvitation.link);
  }

  return (
    <Page title="Invitations" narrow>
      {mode && mode !== 'INVITATION' && (
        <p className="note warn">
          {UNUSED[mode]} The operator can change that with <code>SIGN_UP=invitation</code>.
        </p>
      )}
      <Panel title="New invitation">
        <Form submit="Make a link" onSubmit={create}>
          <Field label="For whom">
            <input name="label" required maxLength={60} />
          </Field>
          <Field label="Accounts that it can make">
            <input name="uses" type="number" required min={1} max={1000} defaultValue={1} />
          </Field>
          <Field label="Days that it lasts">
            <input name="days" type="number" required min={1} max={365} defaultValue={14} />
          </Field>
        </Form>
        {link && <Secret name="the link" secret={link} />}
      </Panel>
      <Panel title="Still open">
        <Loaded result={result}>
          {({ invitations: { nodes, pageInfo } }) => (
            <>
              {nodes.length === 0 && <Empty>None.</Empty>}
              <ul className="list">
                {nodes.map(({ id, label, usesLeft, expiresAt }) => (
                  <li key={id} className="row spread">
                    <span>
                      <b>{label}</b> <small>{`${counted(usesLeft, 'use')} left, until ${moment(expiresAt)}`}</small>
                    </span>
                    <ConfirmButton
                      small
                      label="Revoke"
                      question={`Revoke the invitation for ${label}?`}
                      action={async () => dataOf(await client.mutation(Revoke, { id }, RELOADS))}
                    >
                      Its link stops working. The accounts that it made stay.
                    </ConfirmButton>
                  </li>
                ))}
              </ul>
              <Pager paging={paging} pageInfo={pageInfo} />
            </>
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}
