import { useSyncExternalStore, type ReactNode } from 'react';
import { useClient } from 'urql';
import { Link, Route, Switch } from 'wouter';
import { useLocationProperty } from 'wouter/use-browser-location';
import { AuthForms } from '../account/AuthForms';
import { dataOf } from '../api/errors';
import { graphql } from '../api/graphql';
import { Page } from '../ui/Page';
import { Field, Form, textOf } from '../ui/forms';

const Verify = graphql(`
  mutation VerifyMail($token: String!) {
    verifyMail(input: { token: $token })
  }
`);
const Unsubscribe = graphql(`
  mutation Unsubscribe($token: String!) {
    unsubscribe(input: { token: $token })
  }
`);
const Reset = graphql(`
  mutation ResetPassword($input: ResetPasswordInput!) {
    resetPassword(input: $input)
  }
`);

/** Where the links in mail land. Each waits for a click, since mail scanners open links too. */
export default function MailLinkPage(): ReactNode {
  const client = useClient();
  const token = useLocationProperty(() => location.hash.slice(1));
  const settings = <Link href="/settings">Choose your notices</Link>;

  return (
    <Switch key={token}>
      <Route path="/verify-mail">
        <LinkAction
          token={token}
          title="Verify your address"
          submit="Verify"
          done={<>Your address is verified. {settings}.</>}
          onSubmit={async () => dataOf(await client.mutation(Verify, { token }))}
        >
          <p>This address will get the account's notices and password resets.</p>
        </LinkAction>
      </Route>
      <Route path="/unsubscribe">
        <LinkAction
          token={token}
          title="Stop mail notices"
          submit="Unsubscribe"
          done={<>You will be mailed no more notices. {settings} to have some again.</>}
          onSubmit={async () => dataOf(await client.mutation(Unsubscribe, { token }))}
        >
          <p>Your clocks keep running, and no mail will tell you when it is your move.</p>
        </LinkAction>
      </Route>
      <Route path="/reset-password">
        {token ? (
          <LinkAction
            token={token}
            title="Reset your password"
            submit="Set password"
            done={
              <>
                Your password is set. {/* A reload, since the reset has ended any session that this page holds. */}
                <a href="/sign-in">Sign in</a> with it.
              </>
            }
            onSubmit={async (fields) =>
              dataOf(await client.mutation(Reset, { input: { token, newPassword: textOf(fields, 'newPassword') } }))
            }
          >
            <Field
              label="New password"
              hint={
                <>
                  At least 8 characters. If the link has expired, <Link href="/reset-password">ask for another</Link>.
                </>
              }
            >
              <input name="newPassword" type="password" required autoComplete="new-password" />
            </Field>
          </LinkAction>
        ) : (
          <Page title="Reset your password" narrow>
            <AuthForms start="forgot" />
          </Page>
        )}
      </Route>
    </Switch>
  );
}

interface LinkActionProps {
  token: string;
  title: string;
  submit: string;
  onSubmit: (fields: FormData) => Promise<unknown>;
  done: ReactNode;
  children: ReactNode;
}

/** Kept outside the page, which starts afresh when a reset ends the sign-in that it holds. */
const finishedLinks = new Set<string>();
const finishes = new EventTarget();

function finish(token: string): void {
  finishedLinks.add(token);
  finishes.dispatchEvent(new Event('finish'));
}

function onFinish(listener: () => void): () => void {
  finishes.addEventListener('finish', listener);
  return () => finishes.removeEventListener('finish', listener);
}

function LinkAction({ token, title, submit, onSubmit, done, children }: LinkActionProps): ReactNode {
  const finished = useSyncExternalStore(onFinish, () => finishedLinks.has(token));
  return (
    <Page title={title} narrow>
      {!token && <p className="note bad">This link is cut short. Open the whole of it from the mail.</p>}
      {finished && (
        <p className="note good" role="status">
          {done}
        </p>
      )}
      {token && !finished && (
        <div className="panel">
          <Form submit={submit} onSubmit={(fields) => onSubmit(fields).then(() => finish(token))}>
            {children}
          </Form>
        </div>
      )}
    </Page>
  );
}
