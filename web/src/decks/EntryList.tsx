import './decks.css';
import type { ReactNode } from 'react';
import type { Face } from '../cards/Card';
import { KIND_NAMES, KindIcon } from '../cards/kinds';
import { valuesOf } from '../ui/Choices';
import { inCurveOrder, sizeOf, type Entry } from './entries';

type OnCount = (card: Face, count: number) => void;

/** A deck's cards by kind. */
export function EntryList({ entries, onCount }: { entries: Entry[]; onCount: OnCount }): ReactNode {
  return valuesOf(KIND_NAMES).map((kind) => {
    const ofKind = inCurveOrder(entries.filter(({ card }) => card.kind === kind));
    if (ofKind.length === 0) return null;
    return (
      <div key={kind} className="deck-entries" data-kind={kind}>
        <h3>
          <KindIcon kind={kind} /> {KIND_NAMES[kind]} × {sizeOf(ofKind)}
        </h3>
        <ul>
          {ofKind.map(({ card, count }) => (
            <li key={card.code}>
              <span className="entry-memory">
                <span className="visually-hidden">Memory </span>
                {card.memory}
              </span>
              <span className="entry-name" title={card.text}>
                {card.name}
              </span>
              <Stepper card={card} count={count} onCount={onCount} />
            </li>
          ))}
        </ul>
      </div>
    );
  });
}

export function Stepper({ card, count, onCount }: Entry & { onCount: OnCount }): ReactNode {
  return (
    <span className="copies" data-held={count > 0}>
      <button
        type="button"
        className="small"
        aria-label={`Remove ${card.name}`}
        disabled={count === 0}
        onClick={() => onCount(card, count - 1)}
      >
        −
      </button>
      <span>{count}</span>
      <button type="button" className="small" aria-label={`Add ${card.name}`} onClick={() => onCount(card, count + 1)}>
        +
      </button>
    </span>
  );
}
