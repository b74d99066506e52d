import './decks.css';
import type { ReactNode } from 'react';

export function Problems({ problems }: { problems: readonly { message: string; line?: number | null }[] }): ReactNode {
  if (problems.length === 0) return null;
  return (
    <ul className="note warn problems">
      {problems.map(({ message, line }, place) => (
        <li key={place}>
          {line != null && <b>Line {line}: </b>}
          {message}
        </li>
      ))}
    </ul>
  );
}
