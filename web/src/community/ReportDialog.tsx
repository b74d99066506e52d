import { useState, type ReactNode } from 'react';
import { useClient } from 'urql';
import { dataOf } from '../api/errors';
import { graphql, type Schema } from '../api/graphql';
import { Dialog } from '../ui/Dialog';
import { Field, Form, textOf } from '../ui/forms';

const Report = graphql(`
  mutation Report($input: ReportInput!) {
    report(input: $input)
  }
`);

interface Props {
  kind: Schema<'ReportKind'>;
  subjectId: string;
  /** What it is called after "Report". */
  what: string;
}

export function ReportButton(props: Props): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button onClick={() => setOpen(true)}>Report</button>
      {open && <ReportDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

export function ReportDialog({ kind, subjectId, what, onClose }: Props & { onClose: () => void }): ReactNode {
  const client = useClient();
  const [sent, setSent] = useState(false);
  async function report(fields: FormData): Promise<void> {
    dataOf(await client.mutation(Report, { input: { kind, subjectId, reason: textOf(fields, 'reason') } }));
    setSent(true);
  }
  const shown = kind === 'MESSAGE' ? ' They can then read it, and the ten messages before it.' : '';
  return (
    <Dialog title={`Report ${what}`} onClose={onClose}>
      {sent ? (
        <p className="note good" role="status">
          The moderators have your report.
        </p>
      ) : (
        <Form submit="Send the report" onSubmit={report}>
          <Field label="What is wrong?" hint={`Only moderators and admins learn who reported.${shown}`}>
            <textarea name="reason" required rows={3} maxLength={1000} />
          </Field>
        </Form>
      )}
    </Dialog>
  );
}
