import type { ReactNode } from 'react';

/** What a card's text does that its designer may not want. */
export function Warnings({ warnings }: { warnings: readonly { message: string }[] }): ReactNode {
  return warnings.map(({ message }, place) => (
    <p key={place} className="note warn">
      {message}
    </p>
  ));
}
