import type { ReactNode } from 'react';
import { Card } from '../cards/Card';
import type { File } from './documents';

export function CardGrid({ files }: { files: File[] }): ReactNode {
  return (
    <ul className="card-grid">
      {files.map(({ ref, card }) => (
        <li key={ref}>
          <Card card={card} />
        </li>
      ))}
    </ul>
  );
}
