import './board.css';
import './phone.css';
import type { ReactNode } from 'react';
import { Empty } from '../ui/states';
import type { Picking } from './choice';
import type { File, Seat, Side, Table } from './documents';
import { HostBar } from './HostBar';
import { Piece } from './Piece';
import { hostAt, namesOf } from './words';

interface Props {
  table: Table;
  /** The seat at the near edge. */
  near: Seat;
  clockOf?: (seat: Seat) => ReactNode;
  picking?: Picking;
  /** In a playtest's sample both Hands are open, and the sides are named after their decks. */
  isSample?: boolean;
}

const PHASES = { DRAW: 'Draw', UPLOAD: 'Upload', SYSTEM: 'System', END: 'End' };

/** A zone with more cards than this draws them smaller. */
const ROOM_FOR = 12;
/** On a phone, a zone with more cards than this shows their names, and leaves their text to a tap. */
const ROOM_ON_PHONE = 6;
/** With more than this on both Desktops together, either has room for only one row of cards with their text. */
const ROOM_ON_BOTH_DESKTOPS = 9;
const ROW_ON_PHONE = 3;

export function Board({ table, near, clockOf, picking, isSample }: Props): ReactNode {
  const [own, other] = table.sides[0]?.seat === near ? table.sides : table.sides.toReversed();
  if (!own || !other) return null;

  const zone = (label: string, cards: File[], empty: string, room = ROOM_ON_PHONE): ReactNode => (
    <section
      className="zone"
      aria-label={label}
      data-crowded={cards.length > ROOM_FOR}
      data-rows={cards.length > room ? 'many' : Math.ceil(cards.length / ROW_ON_PHONE)}
    >
      {cards.length === 0 && <Empty>{empty}</Empty>}
      {cards.map((file) => (
        <Piece key={file.ref} table={table} file={file} picking={picking} />
      ))}
    </section>
  );
  const desktopRoom = own.desktop.length + other.desktop.length > ROOM_ON_BOTH_DESKTOPS ? ROW_ON_PHONE : ROOM_ON_PHONE;
  const desktop = (side: Side): ReactNode =>
    zone(`${side.host.username}'s Desktop`, side.desktop, 'Empty Desktop', desktopRoom);
  const bar = (side: Side): ReactNode => (
    <HostBar table={table} side={side} clock={clockOf?.(side.seat)} isDeck={isSample} />
  );
  const hand = (side: Side): ReactNode =>
    side.hand && (
      <div className="hand">
        {zone(isSample ? `${side.host.username}'s Hand` : 'Your Hand', side.hand, 'Empty Hand')}
      </div>
    );

  return (
    <div className="board">
      {isSample && hand(other)}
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
      {hand(own)}
    </div>
  );
}

function Chain({ table }: { table: Table }): ReactNode {
  if (table.chain.length === 0) return null;
  return (
    <section className="chain" aria-label="The chain" tabIndex={0}>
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
