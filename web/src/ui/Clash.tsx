import type { ReactNode } from 'react';
import type { Editor } from '../api/use-editor';
import { Differences } from './Differences';

/** Tells of a save that met a change made elsewhere, and offers the ways on. `noun` is what is being edited. */
export function Clash({
  noun,
  editor: { clash },
}: {
  noun: string;
  editor: Pick<Editor<unknown, unknown>, 'clash'>;
}): ReactNode {
  if (!clash) return null;
  const { before, theirs, keepMine, takeTheirs } = clash;
  return (
    <div ref={bringIntoView} className="note warn stack" role="alert">
      <p>
        <b>It was not saved:</b> this {noun} was {theirs ? 'changed' : 'removed'} elsewhere while you were working on
        it.
      </p>
      {theirs ? (
        <>
          <Differences before={before} after={theirs} />
          <p>It now has those changes and yours; where both changed the same thing, yours. Check it, and save again.</p>
          <div className="row">
            <button type="button" className="small" onClick={keepMine}>
              Keep only mine
            </button>
            <button type="button" className="small" onClick={takeTheirs}>
              Drop mine
            </button>
          </div>
        </>
      ) : (
        <p>Save again to put it back.</p>
      )}
    </div>
  );
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
