import { useState, type ReactNode } from 'react';
import { useClient, useQuery } from 'urql';
import { dataOf } from '../api/errors';
import { graphql } from '../api/graphql';
import { Choices, chosen } from '../ui/Choices';
import { Dialog } from '../ui/Dialog';
import { Check, Field, Form, textOf } from '../ui/forms';
import { Panel } from '../ui/Page';
import { ReportingForm } from '../ui/ReportingForm';
import { Loaded } from '../ui/states';
import { NOTICE_KINDS } from './notice-kinds';

const MailSettings = graphql(`
  query MailSettings {
    mailSettings {
      available
      address
      verified
      kinds
      digest
    }
  }
`);
const SetKinds = graphql(`
  mutation SetMailKinds($input: MailKindsInput!) {
    setMailKinds(input: $input) {
      kinds
    }
  }
`);
const ChangeAddress = graphql(`
  mutation ChangeMailAddress($input: ChangeMailAddressInput!) {
    changeMailAddress(input: $input) {
      address
    }
  }
`);
const Resend = graphql(`
  mutation ResendVerification {
    resendVerification
  }
`);

export function Mail(): ReactNode {
  const client = useClient();
  const [result] = useQuery({ query: MailSettings });
  const [changing, setChanging] = useState(false);

  async function setKinds(fields: FormData): Promise<void> {
    const input = { kinds: chosen(fields, 'kinds', NOTICE_KINDS), digest: fields.has('digest') };
    dataOf(await client.mutation(SetKinds, { input }));
  }

  return (
    <Panel title="Mail">
      <Loaded result={result}>
        {({ mailSettings: { available, address, verified, kinds, digest } }) => (
          <>
            {!available && (
              <p className="note warn">
                This server is not set up to send mail. This device or a webhook can bring you notices instead.
              </p>
            )}
            {(available || address) && (
              <div className="row">
                <span className="verbatim">{address ?? 'You have given no address.'}</span>
                {address && (
                  <span className={verified ? 'badge good' : 'badge warn'}>
                    {verified ? 'Verified' : 'Not verified'}
                  </span>
                )}
                <button type="button" className="small" onClick={() => setChanging(true)}>
                  {address ? 'Change or remove' : 'Add an address'}
                </button>
              </div>
            )}
            {available && address && !verified && (
              <ReportingForm
                submit="Send the link again"
                done="It is on its way."
                onSubmit={async () => dataOf(await client.mutation(Resend, {}))}
              >
                <p>This address gets no notices and no password resets until you follow a link that is mailed to it.</p>
              </ReportingForm>
            )}
            {available && address && (
              <ReportingForm submit="Save" onSubmit={setKinds}>
                <Choices legend="Send mail when" name="kinds" labels={NOTICE_KINDS} initial={kinds} />
                <Check
                  key={String(digest)}
                  name="digest"
                  label="As one digest a day"
                  hint="A warning of low time still comes at once."
                  defaultChecked={digest}
                />
              </ReportingForm>
            )}
          </>
        )}
      </Loaded>
      {changing && <AddressDialog onClose={() => setChanging(false)} />}
    </Panel>
  );
}

function AddressDialog({ onClose }: { onClose: () => void }): ReactNode {
  const client = useClient();
  async function change(fields: FormData): Promise<void> {
    const input = { address: textOf(fields, 'address') || null, password: textOf(fields, 'password') };
    dataOf(await client.mutation(ChangeAddress, { input }));
    onClose();
  }
  return (
    <Dialog title="Mail address" onClose={onClose}>
      <Form submit="Save the address" onSubmit={change}>
        <Field label="New address" hint="Leave it empty to have none.">
          <input name="address" type="email" autoComplete="email" />
        </Field>
        <Field label="Your password">
          <input name="password" type="password" required autoComplete="current-password" />
        </Field>
      </Form>
    </Dialog>
  );
}
