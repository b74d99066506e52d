import { useState, type ReactNode } from 'react';
import { useClient, useQuery } from 'urql';
import { dataOf } from '../api/errors';
import { graphql, type Schema } from '../api/graphql';
import { Choices, chosen } from '../ui/Choices';
import { ConfirmButton } from '../ui/ConfirmButton';
import { Dialog } from '../ui/Dialog';
import { Field, Form, textOf } from '../ui/forms';
import { Panel } from '../ui/Page';
import { Pager, usePaging } from '../ui/paging';
import { Loaded } from '../ui/states';
import { moment } from '../ui/time';
import { Secret } from './Secret';

const TokenList = graphql(`
  query Tokens($after: String) {
    tokens(first: 20, after: $after) {
      nodes {
        id
        kind
        name
        scopes
        current
        used
        createdAt
        lastUsedAt
      }
      pageInfo {
        endCursor
        hasNextPage
      }
    }
  }
`);
const Create = graphql(`
  mutation CreateToken($input: CreateTokenInput!) {
    createToken(input: $input) {
      secret
      token {
        id
      }
    }
  }
`);
const Revoke = graphql(`
  mutation RevokeToken($id: ID!) {
    revokeToken(id: $id)
  }
`);

const KINDS: Record<Schema<'TokenKind'>, string> = {
  SESSION: 'Sign-in',
  PERSONAL: 'Personal token',
  OAUTH: 'OAuth grant',
};
const SCOPES: Record<Schema<'Scope'>, string> = {
  READ: 'Read my matches, Hands and decks',
  PLAY: 'Read, challenge and play',
  DECKS: 'Save and delete decks',
  COMMUNITY: 'Share decks, and run and enter tournaments',
  CLUBS: 'Join and run clubs, and follow Hosts',
  CHAT: 'Read and write my messages',
  ADMIN: 'Use any roles that I have',
};

export function Tokens(): ReactNode {
  const client = useClient();
  const paging = usePaging();
  const [result] = useQuery({ query: TokenList, variables: { after: paging.after } });
  const [making, setMaking] = useState(false);
  const [made, setMade] = useState<{ secret: string; token: { id: string } }>();

  async function create(fields: FormData): Promise<void> {
    const input = { name: textOf(fields, 'name'), scopes: chosen(fields, 'scopes', SCOPES) };
    setMade(dataOf(await client.mutation(Create, { input })).createToken);
    setMaking(false);
  }
  async function revoke(id: string): Promise<void> {
    dataOf(await client.mutation(Revoke, { id }, { additionalTypenames: ['Token'] }));
    if (id === made?.token.id) setMade(undefined);
  }

  return (
    <Panel
      title="Tokens"
      actions={
        <button type="button" className="small" onClick={() => setMaking(true)}>
          Make a token
        </button>
      }
    >
      <p className="muted">Everything that can act as you. Give a program a token, never your password.</p>
      {made && <Secret name="the token" secret={made.secret} />}
      <Loaded result={result}>
        {({ tokens }) => (
          <>
            <ul className="list">
              {tokens.nodes.map(({ id, kind, name, scopes, current, used, createdAt, lastUsedAt }) => (
                <li key={id} className="row spread">
                  <div>
                    <p>
                      {name && <b>{name} </b>}
                      <span className="badge">{KINDS[kind]}</span>{' '}
                      {current && <span className="badge good">This browser</span>}
                      {kind !== 'SESSION' && <code>{scopes.join(' ')}</code>}
                    </p>
                    <small>
                      Made {moment(createdAt)} · {used ? `last used ${moment(lastUsedAt)}` : 'never used'}
                    </small>
                  </div>
                  <ConfirmButton
                    small
                    label="Revoke"
                    question={`Revoke ${name ?? 'this sign-in'}?`}
                    action={() => revoke(id)}
                  >
                    {current ? 'This browser' : 'Whatever uses it'} is signed out at once.
                    {kind === 'OAUTH' && ' The client loses every token that you have given it.'}
                  </ConfirmButton>
                </li>
              ))}
            </ul>
            <Pager paging={paging} pageInfo={tokens.pageInfo} />
          </>
        )}
      </Loaded>
      {making && (
        <Dialog title="New token" onClose={() => setMaking(false)}>
          <Form submit="Make the token" onSubmit={create}>
            <Field label="Name">
              <input name="name" required placeholder="My bot" />
            </Field>
            <Choices legend="It may" name="scopes" labels={SCOPES} initial={['READ']} />
          </Form>
        </Dialog>
      )}
    </Panel>
  );
}
