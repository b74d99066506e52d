import { useState, type ReactNode } from 'react';
import { Confirm } from './Dialog';

interface Props {
  /** Of the button, and of the one that confirms. */
  label: string;
  question: string;
  action: () => unknown;
  small?: boolean;
  /** What will happen. */
  children: ReactNode;
}

export function ConfirmButton({ label, question, action, small, children }: Props): ReactNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" className={small ? 'danger small' : 'danger'} onClick={() => setAsking(true)}>
        {label}
      </button>
      {asking && (
        <Confirm title={question} confirm={label} onConfirm={action} onClose={() => setAsking(false)}>
          {children}
        </Confirm>
      )}
    </>
  );
}
