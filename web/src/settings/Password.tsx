import type { ReactNode } from 'react';
import { useClient } from 'urql';
import { dataOf } from '../api/errors';
import { graphql } from '../api/graphql';
import { Field, textOf } from '../ui/forms';
import { Panel } from '../ui/Page';
import { ReportingForm } from '../ui/ReportingForm';

const ChangePassword = graphql(`
  mutation ChangePassword($input: ChangePasswordInput!) {
    changePassword(input: $input)
  }
`);

export function Password(): ReactNode {
  const client = useClient();
  async function change(fields: FormData): Promise<void> {
    const input = { currentPassword: textOf(fields, 'currentPassword'), newPassword: textOf(fields, 'newPassword') };
    dataOf(await client.mutation(ChangePassword, { input }));
  }
  return (
    <Panel title="Password">
      <ReportingForm submit="Change password" done="Changed." onSubmit={change}>
        <Field label="Current password">
          <input name="currentPassword" type="password" required autoComplete="current-password" />
        </Field>
        <Field
          label="New password"
          hint="At least 8 characters. It revokes every token but this browser's, and leaves webhooks in place."
        >
          <input name="newPassword" type="password" required autoComplete="new-password" />
        </Field>
      </ReportingForm>
    </Panel>
  );
}
