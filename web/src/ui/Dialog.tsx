import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import { ActionButton } from './forms';
import { DialogWork, mayLeave, type UnsavedWork } from './unsaved-work';

interface Props {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

/** A modal that is open for as long as it is rendered. It asks before closing on unsaved work. */
export function Dialog({ title, onClose, wide, children }: Props & { wide?: boolean }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const [work] = useState<UnsavedWork>(() => new Set());
  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);

  function close(): void {
    // Escape closes the element without asking.
    if (dialog.current?.open === false) dialog.current.showModal();
    if (mayLeave(work)) onClose();
  }

  return (
    <dialog
      ref={dialog}
      className={wide ? 'wide' : undefined}
      aria-labelledby={id}
      onClose={(event) => event.target === event.currentTarget && close()}
    >
      <div className="stack">
        <div className="dialog-head">
          <h2 id={id}>{title}</h2>
          <button type="button" className="quiet small" aria-label="Close" onClick={close}>
            ✕
          </button>
        </div>
        <DialogWork value={work}>{children}</DialogWork>
      </div>
    </dialog>
  );
}

/** Asks before something that cannot be undone. It closes once `onConfirm` has succeeded. */
export function Confirm({
  title,
  confirm,
  onConfirm,
  onClose,
  children,
}: Props & { confirm: string; onConfirm: () => unknown }): ReactNode {
  async function proceed(): Promise<void> {
    await onConfirm();
    onClose();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <div className="row">
        <button type="button" onClick={onClose}>
          Go back
        </button>
        <ActionButton className="danger" action={proceed}>
          {confirm}
        </ActionButton>
      </div>
    </Dialog>
  );
}
