import { useState, type ReactNode } from 'react';
import { Dialog } from './Dialog';
import { ActionButton, Field } from './forms';

/** It is disabled without a text. */
export function CopyButton({ text, children }: { text: string | undefined; children: ReactNode }): ReactNode {
  const [copied, setCopied] = useState<string>();
  const [byHand, setByHand] = useState<string>();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text ?? '');
      setCopied(text);
    } catch {
      // A page without HTTPS has no clipboard, and a browser may refuse it to any.
      setByHand(text);
    }
  }
  return (
    <>
      <ActionButton action={copy} disabled={text === undefined} aria-live="polite">
        {text !== undefined && copied === text ? 'Copied' : children}
      </ActionButton>
      {byHand !== undefined && (
        <Dialog title="Copy it yourself" onClose={() => setByHand(undefined)}>
          <Field label="Text to copy" hint="This browser does not let the page copy. Select the text, and copy it.">
            <textarea
              readOnly
              rows={Math.min(byHand.split('\n').length + 1, 12)}
              value={byHand}
              onFocus={({ target }) => target.select()}
            />
          </Field>
        </Dialog>
      )}
    </>
  );
}
