import './piece.css';
import type { ReactNode } from 'react';
import { Card } from '../cards/Card';
import { Dialog } from '../ui/Dialog';
import { CardGrid } from './CardGrid';
import type { File, Table } from './documents';
import { fileAt, programAt } from './places';
import { hasLostText, useMarks } from './use-marks';

/** A card at full size. For a Program, it explains each mark and shows the cards that are attached or held. */
export function Enlarged({ table, file, onClose }: { table: Table; file: File; onClose: () => void }): ReactNode {
  const program = programAt(table, file.ref);
  const marks = useMarks(table, program);
  const held = program?.holding.flatMap((ref) => fileAt(table, ref) ?? []) ?? [];
  const others = [...(program?.attachments ?? []), ...held];
  return (
    <Dialog title={file.card.name} onClose={onClose}>
      <div className={hasLostText(program) ? 'inspected text-lost' : 'inspected'}>
        <Card card={file.card} memory={program?.memory} />
      </div>
      {marks.length > 0 && (
        <ul className="details">
          {marks.map(({ kind, label, explanation }, place) => (
            <li key={place} data-mark={kind}>
              <b>{label}.</b> {explanation}
            </li>
          ))}
        </ul>
      )}
      {others.length > 0 && <CardGrid files={others} />}
    </Dialog>
  );
}
