import './decks.css';
import { useState, type ReactNode } from 'react';
import { Card, type Face } from '../cards/Card';
import { Field } from '../ui/forms';
import { Panel } from '../ui/Page';
import { Empty } from '../ui/states';
import { CardShelf } from './CardShelf';
import { Findings, Verdict, type Checked } from './DeckCheck';
import { countOf, sizeOf, withCount, type Build } from './entries';
import { EntryList, Stepper } from './EntryList';
import { MemoryCurve } from './MemoryCurve';
import { PasteList } from './PasteList';

interface Props {
  build: Build;
  onChange: (build: Build) => void;
  formats: readonly { code: string; name: string; deckSize: number; retired: boolean }[];
  /** Whether to offer the draft's cards. */
  draft?: boolean;
  checked: Checked;
}

/** The cards on one side and the deck on the other. A phone shows one side at a time. */
export function Workbench({ build, onChange, formats, draft, checked }: Props): ReactNode {
  const [side, setSide] = useState<'deck' | 'cards'>('deck');
  const [pasting, setPasting] = useState(false);
  /** A card keeps its row after its last copy goes, or the next tap would land on another card. */
  const [emptied, setEmptied] = useState<Face[]>([]);
  const emptyRows = emptied
    .filter(({ code }) => countOf(build.entries, code) === 0)
    .map((card) => ({ card, count: 0 }));

  function setCount(card: Face, count: number): void {
    if (count === 0) setEmptied([...emptied.filter(({ code }) => code !== card.code), card]);
    onChange({ ...build, entries: withCount(build.entries, card, count) });
  }
  const format = formats.find(({ code }) => code === build.format);
  const tally = `${sizeOf(build.entries)}/${format?.deckSize ?? '?'}`;

  return (
    <div className="workbench" data-side={side}>
      <div className="workbench-sides">
        <button type="button" aria-pressed={side === 'deck'} onClick={() => setSide('deck')}>
          Deck {tally}
        </button>
        <button type="button" aria-pressed={side === 'cards'} onClick={() => setSide('cards')}>
          Add cards
        </button>
      </div>
      <Panel
        title={`Deck ${tally}`}
        actions={
          <button type="button" className="small" onClick={() => setPasting(true)}>
            Paste a list
          </button>
        }
      >
        <div className="workbench-fields">
          <Field label="Name">
            <input
              value={build.name}
              maxLength={80}
              placeholder="Untitled"
              onChange={(event) => onChange({ ...build, name: event.target.value })}
            />
          </Field>
          <Field label="Format">
            <select value={build.format} onChange={(event) => onChange({ ...build, format: event.target.value })}>
              {formats
                .filter(({ code, retired }) => !retired || code === build.format)
                .map(({ code, name }) => (
                  <option key={code} value={code}>
                    {name}
                  </option>
                ))}
            </select>
          </Field>
        </div>
        <MemoryCurve entries={build.entries} />
        <Verdict {...checked} />
        <EntryList entries={[...build.entries, ...emptyRows]} onCount={setCount} />
        {build.entries.length === 0 && <Empty>Add cards, or paste a list.</Empty>}
        <Findings {...checked} />
      </Panel>
      <CardShelf draft={draft} format={format?.retired === false ? format.code : undefined}>
        {(card) => (
          <>
            <Card card={card} />
            <Stepper card={card} count={countOf(build.entries, card.code)} onCount={setCount} />
          </>
        )}
      </CardShelf>
      {pasting && (
        <PasteList
          draft={draft}
          onClose={() => setPasting(false)}
          onRead={({ name, entries }) => {
            onChange({ ...build, name: build.name || (name ?? ''), entries });
            setEmptied([]);
            setPasting(false);
          }}
        />
      )}
    </div>
  );
}
