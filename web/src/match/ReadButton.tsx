import { useState, type ReactNode } from 'react';
import type { File, Table } from './documents';
import { Enlarged } from './Enlarged';

/** Enlarges a card that a click would pick, or that is not on the board. */
export function ReadButton({ table, file }: { table: Table; file: File }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button className="quiet small" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Read {file.card.name}
      </button>
      {open && <Enlarged table={table} file={file} onClose={() => setOpen(false)} />}
    </>
  );
}
