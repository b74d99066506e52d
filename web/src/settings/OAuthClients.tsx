import { useState, type ReactNode } from 'react';
import { useClient, useQuery } from 'urql';
import { dataOf } from '../api/errors';
import { graphql } from '../api/graphql';
import { ConfirmButton } from '../ui/ConfirmButton';
import { Dialog } from '../ui/Dialog';
import { Field, Form, textOf } from '../ui/forms';
import { Panel } from '../ui/Page';
import { Loaded } from '../ui/states';

const ClientList = graphql(`
  query OAuthClients {
    oauthClients {
      id
      name
      redirectUris
    }
  }
`);
const Create = graphql(`
  mutation CreateOAuthClient($input: CreateOAuthClientInput!) {
    createOAuthClient(input: $input) {
      id
    }
  }
`);
const Delete = graphql(`
  mutation DeleteOAuthClient($id: ID!) {
    deleteOAuthClient(id: $id)
  }
`);

export function OAuthClients(): ReactNode {
  const client = useClient();
  const [result, refresh] = useQuery({ query: ClientList });
  const [registering, setRegistering] = useState(false);

  async function register(fields: FormData): Promise<void> {
    const input = { name: textOf(fields, 'name'), redirectUris: textOf(fields, 'redirectUris').match(/\S+/g) ?? [] };
    dataOf(await client.mutation(Create, { input }));
    setRegistering(false);
    refresh();
  }
  async function remove(id: string): Promise<void> {
    dataOf(await client.mutation(Delete, { id }, { additionalTypenames: ['OAuthClient', 'Token'] }));
  }

  return (
    <Panel
      title="OAuth clients"
      actions={
        <button type="button" className="small" onClick={() => setRegistering(true)}>
          Register a client
        </button>
      }
    >
      <p className="muted">
        For a program that other Hosts will use. Try the API in the <a href="/graphql-ide">GraphQL IDE</a> or the{' '}
        <a href="/api/v1/docs">REST reference</a>.
      </p>
      <Loaded result={result}>
        {({ oauthClients }) => (
          <ul className="list">
            {oauthClients.map(({ id, name, redirectUris }) => (
              <li key={id}>
                <div className="row spread">
                  <b>{name}</b>
                  <ConfirmButton small label="Delete" question={`Delete ${name}?`} action={() => remove(id)}>
                    Every token that Hosts have given it stops working.
                  </ConfirmButton>
                </div>
                <dl>
                  <dt className="muted">Client id</dt>
                  <dd className="verbatim">{id}</dd>
                  <dt className="muted">Redirect URIs</dt>
                  {redirectUris.map((uri) => (
                    <dd key={uri} className="verbatim">
                      {uri}
                    </dd>
                  ))}
                </dl>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      {registering && (
        <Dialog title="New OAuth client" onClose={() => setRegistering(false)}>
          <Form submit="Register" onSubmit={register}>
            <Field label="Name" hint="Hosts see it when they are asked for consent.">
              <input name="name" required />
            </Field>
            <Field label="Redirect URIs" hint="One on each line.">
              <textarea name="redirectUris" rows={3} required spellCheck={false} />
            </Field>
          </Form>
        </Dialog>
      )}
    </Panel>
  );
}
