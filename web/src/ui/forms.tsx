import { useId, type ComponentProps, type ReactNode } from 'react';
import { useAction } from '../api/use-action';
import { ErrorNote } from './states';

/** Labels the one input, select or textarea inside it. */
export function Field({ label, hint, children }: { label: string; hint?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="field">
      <label>
        <span>{label}</span>
        {children}
      </label>
      {hint && <small>{hint}</small>}
    </div>
  );
}

export function Check({
  label,
  hint,
  ...input
}: { label: ReactNode; hint?: string } & ComponentProps<'input'>): ReactNode {
  const hintId = useId();
  return (
    <div>
      <label className="check">
        <input type="checkbox" aria-describedby={hint && hintId} {...input} />
        <span>{label}</span>
      </label>
      {hint && (
        <small id={hintId} className="check-hint">
          {hint}
        </small>
      )}
    </div>
  );
}

interface FormProps {
  /** What it throws is shown above the button. */
  onSubmit: (fields: FormData) => unknown;
  /** The button's label. */
  submit: string;
  /** What to set beside the button. */
  aside?: ReactNode;
  children?: ReactNode;
}

export function Form({ onSubmit, submit, aside, children }: FormProps): ReactNode {
  const { run, busy, error } = useAction(onSubmit);
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        void run(new FormData(event.currentTarget));
      }}
    >
      {children}
      <ErrorNote error={error} />
      <div className="row">
        <button className="primary" disabled={busy}>
          {submit}
        </button>
        {aside}
      </div>
    </form>
  );
}

export function textOf(fields: FormData, name: string): string {
  return String(fields.get(name) ?? '');
}

/** A button that waits for its work, and shows what that throws. */
export function ActionButton({
  action,
  disabled,
  ...button
}: { action: () => unknown } & ComponentProps<'button'>): ReactNode {
  const { run, busy, error } = useAction(action);
  return (
    <>
      <button type="button" {...button} disabled={disabled || busy} onClick={() => void run()} />
      <ErrorNote error={error} />
    </>
  );
}
