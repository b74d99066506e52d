import type { ReactNode } from 'react';

export function Definitions({ entries }: { entries: [term: string, meaning: string][] }): ReactNode {
  return (
    <dl>
      {entries.map(([term, meaning]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
