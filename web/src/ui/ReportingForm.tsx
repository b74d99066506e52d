import { useState, type ReactNode } from 'react';
import { Form } from './forms';

interface Props {
  submit: string;
  onSubmit: (fields: FormData) => unknown;
  /** Said once the work has succeeded, until a field changes. */
  done?: string;
  children?: ReactNode;
}

/** A form whose success would otherwise change nothing on the page. */
export function ReportingForm({ submit, onSubmit, done = 'Saved.', children }: Props): ReactNode {
  const [succeeded, setSucceeded] = useState(false);
  async function send(fields: FormData): Promise<void> {
    setSucceeded(false);
    await onSubmit(fields);
    setSucceeded(true);
  }
  return (
    <div onChange={() => setSucceeded(false)}>
      <Form guarded submit={submit} onSubmit={send} aside={<span role="status">{succeeded && done}</span>}>
        {children}
      </Form>
    </div>
  );
}
