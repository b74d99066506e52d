import './card-picker.css';
import './piece.css';
import type { ReactNode } from 'react';
import { Card } from '../cards/Card';
import { Dialog } from '../ui/Dialog';
import type { File, Table } from './documents';
import { Marks } from './Piece';
import { placeOf, programAt } from './places';
import { hasLostText, useMarks } from './use-marks';

interface Props {
  title: string;
  /** What the card is for. */
  purpose: string;
  table: Table;
  files: File[];
  picked?: string;
  onPick: (ref: string) => void;
  onClose: () => void;
  /** What stays in sight beneath the cards, with the purpose. */
  children?: ReactNode;
}

/** Lays out cards at full size, place by place, for one to be picked. */
export function CardPicker({ title, purpose, table, files, picked, onPick, onClose, children }: Props): ReactNode {
  const placeName = ({ ref }: File): string => placeOf(table, ref) ?? 'Hidden cards';
  return (
    <Dialog title={title} onClose={onClose} wide>
      {[...new Set(files.map(placeName))].map((place) => (
        <section key={place} className="stack">
          <h3>{place}</h3>
          <div className="card-grid">
            {files
              .filter((file) => placeName(file) === place)
              .map((file) => (
                <Candidate key={file.ref} table={table} file={file} picked={file.ref === picked} onPick={onPick} />
              ))}
          </div>
        </section>
      ))}
      <div className="picker-foot">
        <p>{purpose}</p>
        {children}
      </div>
    </Dialog>
  );
}

type CandidateProps = Pick<Props, 'table' | 'onPick'> & { file: File; picked: boolean };

function Candidate({ table, file: { ref, card }, picked, onPick }: CandidateProps): ReactNode {
  const program = programAt(table, ref);
  const marks = useMarks(table, program);
  return (
    <div className="slot">
      <button
        className={hasLostText(program) ? 'piece candidate text-lost' : 'piece candidate'}
        aria-pressed={picked}
        onClick={() => onPick(ref)}
      >
        <Card card={card} memory={program?.memory} />
        <span className="flags">{picked && <span>picked</span>}</span>
      </button>
      {marks.length > 0 && (
        <div className="beneath">
          <p className="marks">
            <Marks marks={marks} />
          </p>
        </div>
      )}
    </div>
  );
}
