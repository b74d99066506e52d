import { useState, type ReactNode } from 'react';
import { useClient } from 'urql';
import { dataOf } from '../api/errors';
import { graphql } from '../api/graphql';
import { setToken } from '../api/session';
import { Field, Form, textOf } from '../ui/forms';
import { Panel } from '../ui/Page';

const Register = graphql(`
  mutation Register($input: RegisterInput!) {
    register(input: $input) {
      token
    }
  }
`);
const Login = graphql(`
  mutation Login($input: LoginInput!) {
    login(input: $input) {
      token
    }
  }
`);
const RequestReset = graphql(`
  mutation RequestPasswordReset($input: RequestPasswordResetInput!) {
    requestPasswordReset(input: $input)
  }
`);

type AuthForm = 'sign-up' | 'sign-in' | 'forgot';

/** Signing up, signing in, and asking for a new password. */
export function AuthForms({ start }: { start: AuthForm }): ReactNode {
  const [shown, setShown] = useState(start);
  const to = (other: AuthForm, label: string): ReactNode => (
    <button type="button" className="quiet small" onClick={() => setShown(other)}>
      {label}
    </button>
  );

  if (shown === 'sign-up') return <SignUp aside={to('sign-in', 'I have an account')} />;
  if (shown === 'forgot') return <Forgot aside={to('sign-in', 'Back to signing in')} />;
  return (
    <SignIn
      aside={
        <>
          {to('sign-up', 'Make an account')}
          {to('forgot', 'Forgot password')}
        </>
      }
    />
  );
}

function credentials(fields: FormData): { username: string; password: string } {
  return { username: textOf(fields, 'username').trim(), password: textOf(fields, 'password') };
}

function SignUp({ aside }: { aside: ReactNode }): ReactNode {
  const client = useClient();
  async function signUp(fields: FormData): Promise<void> {
    const input = { ...credentials(fields), email: textOf(fields, 'email') || null };
    setToken(dataOf(await client.mutation(Register, { input })).register.token);
  }
  return (
    <Panel title="New Host">
      <Form submit="Sign up" onSubmit={signUp} aside={aside}>
        <Field label="Username" hint="3 to 24 letters, digits, - or _">
          <input name="username" required autoComplete="username" autoCapitalize="none" spellCheck={false} />
        </Field>
        <Field label="Password" hint="At least 8 characters">
          <input name="password" type="password" required autoComplete="new-password" />
        </Field>
        <Field label="Mail address (optional)" hint="To hear when it is your move, and to reset your password">
          <input name="email" type="email" autoComplete="email" />
        </Field>
      </Form>
    </Panel>
  );
}

function SignIn({ aside }: { aside: ReactNode }): ReactNode {
  const client = useClient();
  async function signIn(fields: FormData): Promise<void> {
    setToken(dataOf(await client.mutation(Login, { input: credentials(fields) })).login.token);
  }
  return (
    <Panel title="Sign in">
      <Form submit="Sign in" onSubmit={signIn} aside={aside}>
        <Field label="Username">
          <input name="username" required autoComplete="username" autoCapitalize="none" spellCheck={false} />
        </Field>
        <Field label="Password">
          <input name="password" type="password" required autoComplete="current-password" />
        </Field>
      </Form>
    </Panel>
  );
}

function Forgot({ aside }: { aside: ReactNode }): ReactNode {
  const client = useClient();
  const [asked, setAsked] = useState(false);
  async function ask(fields: FormData): Promise<void> {
    dataOf(await client.mutation(RequestReset, { input: { nameOrAddress: textOf(fields, 'who').trim() } }));
    setAsked(true);
  }
  return (
    <Panel title="Forgot password">
      <Form submit="Send a link" onSubmit={ask} aside={aside}>
        <Field label="Username or mail address">
          <input name="who" required autoComplete="username" autoCapitalize="none" />
        </Field>
        {asked && (
          <p className="note good" role="status">
            If that account has a verified address, a link is on its way.
          </p>
        )}
      </Form>
    </Panel>
  );
}
