import './board.css';
import './piece.css';
import { useState, type ReactNode } from 'react';
import { Card } from '../cards/Card';
import { Dialog } from '../ui/Dialog';
import { Empty } from '../ui/states';
import type { File, Seat, Side, Table } from './documents';
import { HostBar } from './HostBar';
import { hostAt, namesOf } from './words';

/** How cards on the table answer a prompt. */
export interface Picker {
  pickable: string[];
  partsOf: (ref: string) => string[];
  pick: (ref: string) => void;
}

interface Props {
  table: Table;
  /** The seat at the near edge. */
  near: Seat;
  clockOf?: (seat: Seat) => ReactNode;
  picker?: Picker;
}

type Shown = File & { memory?: number };

const PHASES = { DRAW: 'Draw', UPLOAD: 'Upload', SYSTEM: 'System', END: 'End' };

export function Board({ table, near, clockOf, picker }: Props): ReactNode {
  const [inspected, setInspected] = useState<Shown>();
  const [own, other] = table.sides[0]?.seat === near ? table.sides : table.sides.toReversed();
  if (!own || !other) return null;

  const zone = (label: string, cards: Shown[], empty: string): ReactNode => (
    <section className="zone" aria-label={label}>
      {cards.length === 0 && <Empty>{empty}</Empty>}
      {cards.map((file) => (
        <Piece key={file.ref} file={file} doing={doingOf(table, file.ref)} picker={picker} inspect={setInspected} />
      ))}
    </section>
  );
  const desktop = (side: Side): ReactNode => zone(`${side.host.username}'s Desktop`, side.desktop, 'Empty Desktop');
  const bar = (side: Side): ReactNode => <HostBar table={table} side={side} clock={clockOf?.(side.seat)} />;

  return (
    <div className="board">
      {bar(other)}
      {desktop(other)}
      <div className="midline">
        <span>
          Turn {table.turn}: {hostAt(table, table.turnSeat)}
        </span>
        <ol aria-label="Phases">
          {Object.entries(PHASES).map(([phase, name]) => (
            <li key={phase} aria-current={phase === table.phase ? 'step' : undefined}>
              {name}
            </li>
          ))}
        </ol>
      </div>
      <Chain table={table} />
      {desktop(own)}
      {bar(own)}
      {own.hand && <div className="hand">{zone('Your Hand', own.hand, 'Empty Hand')}</div>}
      {inspected && (
        <Dialog title={inspected.card.name} onClose={() => setInspected(undefined)}>
          <div className="inspected">
            <Card card={inspected.card} memory={inspected.memory} />
          </div>
        </Dialog>
      )}
    </div>
  );
}

function doingOf({ attack, chain }: Table, ref: string): string[] {
  const doing = chain.some(({ targets }) => targets.includes(ref)) ? ['targeted'] : [];
  if (attack?.blocker === ref) doing.push('blocking');
  if (attack?.viruses.includes(ref)) doing.push(attack.blocked.includes(ref) ? 'blocked' : 'attacking');
  return doing;
}

interface PieceProps {
  file: Shown;
  doing: string[];
  picker?: Picker;
  inspect: (file: Shown) => void;
}

/** A card that is picked by a click if the prompt allows, and otherwise enlarged. */
function Piece({ file, doing, picker, inspect }: PieceProps): ReactNode {
  const lit = picker?.pickable.includes(file.ref);
  const parts = picker?.partsOf(file.ref) ?? [];
  return (
    <button
      className="piece"
      aria-pressed={lit ? parts.length > 0 : undefined}
      aria-haspopup={lit ? undefined : 'dialog'}
      onClick={() => (lit ? picker?.pick(file.ref) : inspect(file))}
    >
      <Card card={file.card} memory={file.memory} compact />
      <span className="flags">
        {(parts.length > 0 ? parts : doing).map((word) => (
          <span key={word}>{word}</span>
        ))}
      </span>
    </button>
  );
}

function Chain({ table }: { table: Table }): ReactNode {
  if (table.chain.length === 0) return null;
  return (
    <section className="chain" aria-label="The chain">
      <h2>Chain, top first</h2>
      <ol>
        {table.chain.toReversed().map(({ seat, input, targets }) => (
          <li key={input.ref}>
            <strong>
              {hostAt(table, seat)}: {input.card.name}
            </strong>
            {targets.length > 0 && ` on ${namesOf(table, targets)}`}
            <br />
            <small>{input.card.text}</small>
          </li>
        ))}
      </ol>
    </section>
  );
}
