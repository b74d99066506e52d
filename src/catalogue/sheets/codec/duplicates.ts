import { nameKey } from '../../cards/card-name.js';
import { CARD_LIMITS, codeKey } from '../../cards/check-card.js';
import type { SheetCard, SheetMistake, SheetRow } from './sheet.js';

/** Truncated first, since a cell can hold megabytes. A name that long is refused anyway. */
export function keyOfCell(name: string): string {
  return nameKey(name.slice(0, 10 * CARD_LIMITS.name));
}

/** Names are compared as they will stand after the import, so two cards may swap theirs. */
export function duplicates(rows: readonly SheetRow[], existing: readonly SheetCard[]): SheetMistake[] {
  const mistakes: SheetMistake[] = [];
  const firstRows = new Map<string, SheetRow>();
  for (const current of rows) {
    const code = codeKey(current.cells.code ?? '');
    const first = firstRows.get(code);
    if (first) {
      const message = `The code repeats row ${String(first.row)}. Give each card one row and a code of its own.`;
      mistakes.push({ row: current.row, column: 'code', code: 'DUPLICATE_CODE', message });
    } else if (code) firstRows.set(code, current);
  }

  const holders = new Map<string, { code: string; label: string }>();
  for (const { code, name } of existing) {
    const key = nameKey(name);
    const renamed = firstRows.get(code)?.cells.name;
    if (renamed === undefined || keyOfCell(renamed) === key)
      holders.set(key, { code, label: `the card "${name}" (${code})` });
  }
  for (const [code, { row, cells }] of firstRows) {
    const key = keyOfCell(cells.name ?? '');
    const holder = holders.get(key);
    if (key && !holder) holders.set(key, { code, label: `row ${String(row)}` });
    if (holder && holder.code !== code) {
      const message = `A deck list could not tell this name from that of ${holder.label}. Choose another.`;
      mistakes.push({ row, column: 'name', code: 'DUPLICATE_NAME', message });
    }
  }
  return mistakes;
}
