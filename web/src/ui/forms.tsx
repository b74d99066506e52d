import { use, useId, useState, type ComponentProps, type ReactNode } from 'react';
import { mistakesOf, sentencesFor } from '../api/errors';
import { useAction } from '../api/use-action';
import { FormMistakes, isAbout } from './Field';
import { ErrorNote } from './states';
import { DialogWork, useUnsavedWork } from './unsaved-work';

export { Field } from './Field';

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
  /** What it throws is shown beside the fields that it is about, or else above the button. */
  onSubmit: (fields: FormData) => unknown;
  /** The button's label. */
  submit: string;
  /** What to set beside the button. */
  aside?: ReactNode;
  /** Whether leaving asks first, once a field has changed. So it does in a dialog, unless this is false. */
  guarded?: boolean;
  children?: ReactNode;
}

export function Form({ onSubmit, submit, aside, guarded, children }: FormProps): ReactNode {
  /** The names of the fields when it was last sent, and of those that have changed since. */
  const [sent, setSent] = useState<string[]>([]);
  const [changed, setChanged] = useState<string[]>([]);
  const [unsaved, setUnsaved] = useState(false);
  const isInDialog = use(DialogWork) !== null;
  useUnsavedWork(unsaved && (guarded ?? isInDialog));

  const { run, busy, error } = useAction(async (form: HTMLFormElement, submitter: HTMLElement | null) => {
    setSent(
      [...form.querySelectorAll('.field [name], fieldset [name]')].map((field) => field.getAttribute('name') ?? ''),
    );
    setChanged([]);
    await onSubmit(new FormData(form, submitter));
    setUnsaved(false);
  });
  const mistakes = mistakesOf(error).filter(({ field }) => field !== undefined);
  const unplaced = mistakes.filter((mistake) => !sent.some((name) => isAbout(name, mistake)));
  const standing = mistakes.filter((mistake) => !changed.some((name) => isAbout(name, mistake)));

  return (
    <form
      className="stack"
      onChange={({ target }) => {
        setChanged([...new Set([...changed, target.name])]);
        if (target.type !== 'password') setUnsaved(true);
      }}
      onSubmit={(event) => {
        event.preventDefault();
        void run(event.currentTarget, event.nativeEvent.submitter);
      }}
    >
      <FormMistakes value={standing}>{children}</FormMistakes>
      {changed.length === 0 && <ErrorNote error={mistakes.length > 0 ? sentencesFor(unplaced) : error} />}
      {standing.length > unplaced.length && <p className="note bad">That did not work. Mend what is marked above.</p>}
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
