import type { ReactNode } from 'react';
import { CopyButton } from '../ui/CopyButton';

export function Secret({ name, secret }: { name: string; secret: string }): ReactNode {
  return (
    <div className="note good stack secret" role="status">
      <p>Copy {name} now. It is shown only this once.</p>
      <code className="verbatim">{secret}</code>
      <div className="row">
        <CopyButton text={secret}>Copy</CopyButton>
      </div>
    </div>
  );
}
