import { isDeepStrictEqual } from 'node:util';
import { mapYielding } from '../../../platform/map-yielding.js';
import { nameKey } from '../../cards/card-name.js';
import { CARD_LIMITS, type CheckedCard, checkCard, codeKey } from '../../cards/check-card.js';
import { COLUMNS, type Field, FIELDS } from './columns.js';
import type { Refused, SheetCard, SheetMistake, SheetRow } from './sheet.js';
import { readTags } from './tags-cell.js';

export interface MergedCard {
  readonly row: number;
  readonly change: 'ADDED' | 'CHANGED' | 'UNCHANGED';
  readonly card: CheckedCard & SheetCard;
}

export type Merge = { readonly ok: true; readonly cards: MergedCard[] } | Refused;

const BLANK = { code: '', name: '', kind: '', memory: '', retired: false };
const YES = new Set(['true', 'yes', 'y', 'x', '1', 'retired']);
const NO = new Set(['false', 'no', 'n', '0', '']);

/**
 * Lays each row over the existing card with its code. Gives one card for each row, or else every mistake.
 * `existing` is the whole catalogue, retired cards included, since names are unique across it.
 */
export async function mergeRows(rows: readonly SheetRow[], existing: readonly SheetCard[]): Promise<Merge> {
  const byCode = new Map(existing.map((card) => [card.code, card]));
  const merged = await mapYielding(rows, (row) => mergeRow(row, byCode.get(codeKey(row.cells.code ?? ''))));
  const mistakes = [...duplicates(rows, existing), ...merged.filter((result) => Array.isArray(result)).flat()];
  if (mistakes.length > 0) return { ok: false, mistakes: mistakes.sort((a, b) => (a.row ?? 0) - (b.row ?? 0)) };
  return { ok: true, cards: merged.filter((result) => 'card' in result) };
}

function mergeRow({ row, cells, fault }: SheetRow, before: SheetCard | undefined): MergedCard | SheetMistake[] {
  if (fault) return [fault];
  const written = {
    ...(before ?? BLANK),
    ...cells,
    tags: cells.tags === undefined ? before?.tags : readTags(cells.tags),
  };
  const checked = checkCard(written);
  const retired = readRetired(written.retired);
  if (checked.ok && retired !== undefined) {
    const card = { ...checked.card, retired };
    return { row, change: changeFrom(before, card), card };
  }

  const mistakes: SheetMistake[] = checked.ok
    ? []
    : checked.mistakes.map(({ field, ...mistake }) => ({ row, column: COLUMNS[field], ...mistake }));
  if (retired === undefined) {
    mistakes.push({
      row,
      column: 'retired',
      code: 'INVALID_VALUE',
      message: 'Write true or false, or leave it empty.',
    });
  }
  return mistakes;
}

function readRetired(written: string | boolean): boolean | undefined {
  const word = String(written).trim().toLowerCase();
  if (YES.has(word)) return true;
  return NO.has(word) ? false : undefined;
}

export function changedFields(before: SheetCard, after: SheetCard): Field[] {
  return FIELDS.filter((field) => !isDeepStrictEqual(before[field], after[field]));
}

function changeFrom(before: SheetCard | undefined, after: SheetCard): MergedCard['change'] {
  if (!before) return 'ADDED';
  return changedFields(before, after).length === 0 ? 'UNCHANGED' : 'CHANGED';
}

/** Truncated first, since a cell can hold megabytes. A name that long is refused anyway. */
function keyOfCell(name: string): string {
  return nameKey(name.slice(0, 10 * CARD_LIMITS.name));
}

/** Names are compared as they will stand after the import, so two cards may swap theirs. */
function duplicates(rows: readonly SheetRow[], existing: readonly SheetCard[]): SheetMistake[] {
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
