import { useState, type ReactNode } from 'react';
import { ActionButton } from './forms';

export function CopyButton({ text, children }: { text: string; children: ReactNode }): ReactNode {
  const [copied, setCopied] = useState<string>();
  async function copy(): Promise<void> {
    if (!isSecureContext) throw new Error('A page without HTTPS may not copy. Select the text and copy it yourself.');
    await navigator.clipboard.writeText(text);
    setCopied(text);
  }
  return (
    <ActionButton action={copy} aria-live="polite">
      {copied === text ? 'Copied' : children}
    </ActionButton>
  );
}
