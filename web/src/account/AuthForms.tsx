import { useState, type ReactNode } from 'react';
import { useClient, useQuery } from 'urql';
import { dataOf } from '../api/errors';
import { graphql } from '../api/graphql';
import { useMe } from '../api/me';
import { setToken } from '../api/session';
import { Dialog } from '../ui/Dialog';
import { Field, Form, textOf } from '../ui/forms';
import { Panel } from '../ui/Page';
import { mayLeave } from '../ui/unsaved-work';
import { thisDevice } from './device';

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

const MailService = graphql(`
  query MailService {
    mailService {
      available
    }
  }
`);

const SignUpMode = graphql(`
  query SignUpMode {
    signUpMode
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

/** Over a page whose sign-in has ended while it holds unsaved work. */
export function SignInAgain({ onGiveUp }: { onGiveUp: () => void }): ReactNode {
  const client = useClient();
  const username = useMe()?.host.username ?? '';
  async function signIn(fields: FormData): Promise<void> {
    setToken(dataOf(await client.mutation(Login, { input: { ...credentials(fields), username } })).login.token);
  }
  return (
    <Dialog title="You have been signed out" onClose={() => mayLeave() && onGiveUp()}>
      <Form submit="Sign in" onSubmit={signIn}>
        <p>Your changes are still here. Sign in again to save them.</p>
        <Field label={`Password of ${username}`}>
          <input name="password" type="password" required autoComplete="current-password" />
        </Field>
      </Form>
    </Dialog>
  );
}

/** Undefined until it is known. */
function useMailAvailable(): boolean | undefined {
  return useQuery({ query: MailService })[0].data?.mailService.available;
}

function credentials(fields: FormData): { username: string; password: string; device: string } {
  return { username: textOf(fields, 'username').trim(), password: textOf(fields, 'password'), device: thisDevice() };
}

function SignUp({ aside }: { aside: ReactNode }): ReactNode {
  const client = useClient();
  const hasMail = useMailAvailable();
  const mode = useQuery({ query: SignUpMode })[0].data?.signUpMode;
  async function signUp(fields: FormData): Promise<void> {
    // The whole link may have been pasted.
    const invitation = textOf(fields, 'invitation').split('#').at(-1) || null;
    const input = { ...credentials(fields), email: textOf(fields, 'email') || null, invitation };
    setToken(dataOf(await client.mutation(Register, { input })).register.token);
  }
  if (mode === 'CLOSED') {
    return (
      <Panel title="New Host" actions={aside}>
        <p>This server takes no new accounts.</p>
      </Panel>
    );
  }
  return (
    <Panel title="New Host">
      <Form submit="Sign up" onSubmit={signUp} aside={aside}>
        {mode === 'INVITATION' && (
          <Field label="Invitation" hint="The link or the code that an admin of this server gave you">
            <input name="invitation" required autoComplete="off" defaultValue={location.hash.slice(1)} />
          </Field>
        )}
        <Field label="Username" hint="3 to 24 letters, digits, - or _">
          <input name="username" required autoComplete="username" autoCapitalize="none" spellCheck={false} />
        </Field>
        <Field label="Password" hint="At least 8 characters">
          <input name="password" type="password" required autoComplete="new-password" />
        </Field>
        {hasMail && (
          <Field label="Mail address (optional)" hint="To hear when it is your move, and to reset your password">
            <input name="email" type="email" autoComplete="email" />
          </Field>
        )}
        {hasMail === false && (
          <small>This server sends no mail, so only its operator can reset a forgotten password.</small>
        )}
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
  const hasMail = useMailAvailable();
  async function ask(fields: FormData): Promise<void> {
    setAsked(false);
    dataOf(await client.mutation(RequestReset, { input: { nameOrAddress: textOf(fields, 'nameOrAddress').trim() } }));
    setAsked(true);
  }
  if (hasMail === false) {
    return (
      <Panel title="Forgot password" actions={aside}>
        <p>This server sends no mail. Ask its operator to give your account a new password.</p>
      </Panel>
    );
  }
  return (
    <Panel title="Forgot password">
      <Form submit="Send a link" onSubmit={ask} aside={aside}>
        <Field label="Username or mail address">
          <input name="nameOrAddress" required autoComplete="username" autoCapitalize="none" />
        </Field>
        {asked && (
          <p className="note good" role="status">
            If that account has a verified address, it is being sent a link. An address gets at most three an hour.
          </p>
        )}
      </Form>
    </Panel>
  );
}
