import './decks.css';
import type { ReactNode } from 'react';
import { KIND_NAMES, KindIcon } from '../cards/kinds';
import { valuesOf } from '../ui/Choices';
import { MEMORY_VALUES } from './CardShelf';
import { sizeOf, type Entry } from './entries';

/** A histogram for each kind, since Memory means something else on each. It is a table to a screen reader. */
export function MemoryCurve({ entries }: { entries: Entry[] }): ReactNode {
  const rows = valuesOf(KIND_NAMES).map((kind) => ({
    kind,
    counts: MEMORY_VALUES.map((memory) =>
      sizeOf(entries.filter(({ card }) => card.kind === kind && card.memory === memory)),
    ),
  }));
  const tallest = Math.max(4, ...rows.flatMap(({ counts }) => counts));

  return (
    <table className="curve" aria-label="Memory curve">
      <thead>
        <tr>
          <th scope="col">Memory</th>
          {MEMORY_VALUES.map((memory) => (
            <th key={memory} scope="col">
              {memory}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ kind, counts }) => (
          <tr key={kind} data-kind={kind}>
            <th scope="row">
              <KindIcon kind={kind} /> {KIND_NAMES[kind]}
            </th>
            {counts.map((count, place) => (
              <td key={place}>
                <span className={count > 0 ? undefined : 'visually-hidden'}>{count}</span>
                <div className="curve-bar" style={{ height: `${(1.5 * count) / tallest}rem` }} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
