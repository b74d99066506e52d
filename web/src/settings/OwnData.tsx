import { useState, type ReactNode } from 'react';
import { useClient } from 'urql';
import { useLocation } from 'wouter';
import { dataOf } from '../api/errors';
import { graphql } from '../api/graphql';
import { setToken } from '../api/session';
import { Dialog } from '../ui/Dialog';
import { download } from '../ui/download';
import { ActionButton, Field, Form, textOf } from '../ui/forms';
import { Panel } from '../ui/Page';

const Export = graphql(`
  query AccountExport {
    accountExport
  }
`);
const Close = graphql(`
  mutation CloseAccount($input: CloseAccountInput!) {
    closeAccount(input: $input)
  }
`);

/** Exporting the account's data, and closing the account. */
export function OwnData(): ReactNode {
  const client = useClient();
  const [, navigate] = useLocation();
  const [closing, setClosing] = useState(false);

  async function save(): Promise<void> {
    const { accountExport } = dataOf(await client.query(Export, {}, { requestPolicy: 'network-only' }));
    download('system-account.json', 'application/json', JSON.stringify(accountExport, null, 2));
  }
  async function close(fields: FormData): Promise<void> {
    dataOf(await client.mutation(Close, { input: { password: textOf(fields, 'password') } }));
    navigate('/');
    setToken(null);
  }

  return (
    <Panel title="Your data">
      <p className="muted">Download what the server holds about you as one JSON file, or leave for good.</p>
      <div className="row">
        <ActionButton action={save}>Download my data</ActionButton>
        <button type="button" className="danger" onClick={() => setClosing(true)}>
          Close my account
        </button>
      </div>
      {closing && (
        <Dialog title="Close your account?" onClose={() => setClosing(false)}>
          <Form submit="Close it for good" onSubmit={close}>
            <p className="note bad">
              You concede every running match, and your decks are deleted. This cannot be undone.
            </p>
            <Field label="Your password">
              <input name="password" type="password" required autoComplete="current-password" />
            </Field>
          </Form>
        </Dialog>
      )}
    </Panel>
  );
}
