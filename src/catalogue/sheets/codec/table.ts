import { mapYielding } from '../../../platform/map-yielding.js';
import { KIND_NAMES } from '../../../engine/index.js';
import { COLUMNS, type Field, fieldOf, FIELDS, headingMistakes } from './columns.js';
import { isTotalsRow, isUnitsRow } from './non-card-row.js';
import { SHEET_LIMITS, type SheetCard, type SheetReading, type SheetRow, tooMany } from './sheet.js';
import { writeTags } from './tags-cell.js';

/* Rows and columns, whether they come from a CSV file or a workbook. */

export type Cells = readonly string[];

/**
 * In CSV, a cell that a spreadsheet would run gets an apostrophe before it. So does one that already looks escaped,
 * which lets the reader take exactly one away from both, and leave "'Tis" alone.
 */
export const FORMULA = /^'*[=+\-@＝＋－＠]/;

/** The kinds of header, the surer first. */
export const HEADER_TESTS = [namesCode, namesNewCard];

export const NO_HEADER =
  'No header was found. Above the cards, put a row that names the columns, such as "code,name,kind,memory,text"';

export function looksEscaped(cell: string): boolean {
  return cell.startsWith("'") && FORMULA.test(cell);
}

/** `whyMalformed` is asked of each row of cards, with its index and whether it is longer than the header. */
export function readTable(
  lines: readonly Cells[],
  headerIndex: number,
  whyMalformed?: (index: number, isLong: boolean) => string | undefined,
): SheetReading {
  const headings = withoutEmptyTail(lines[headerIndex] ?? []);
  if (headings.length > SHEET_LIMITS.columns) return tooMany('columns');
  const mistakes = headingMistakes(headings, headerIndex + 1);
  if (mistakes.length > 0) return { ok: false, mistakes };

  const fields = headings.map(fieldOf);
  const rows: SheetRow[] = [];
  const ignoredRows: number[] = [];
  const lastIndex = lines.findLastIndex((line) => withoutEmptyTail(line).length > 0);
  for (const [index, line] of lines.entries()) {
    const cells = withoutEmptyTail(line);
    if (index <= headerIndex || cells.length === 0 || repeatsHeader(cells, headings)) continue;
    const row = index + 1;
    const named = byField(cells, fields);
    const message = whyMalformed?.(index, cells.length > fields.length);
    if (message) rows.push({ row, cells: {}, fault: { row, column: null, code: 'MALFORMED_ROW', message } });
    else if (rows.length === 0 ? isUnitsRow(named) : isTotalsRow(named, index === lastIndex)) ignoredRows.push(row);
    else rows.push({ row, cells: named });
  }
  if (rows.length > SHEET_LIMITS.cards) return tooMany('cards');
  const ignoredColumns = headings.filter((_, i) => !fields[i]).map((heading) => heading.trim());
  return { ok: true, rows, ignoredColumns: ignoredColumns.filter(Boolean), ignoredRows };
}

export type Value = string | number | boolean | null;

/** The header, and a row for each card. */
export async function writeTable(cards: readonly SheetCard[]): Promise<Value[][]> {
  const rows = await mapYielding(cards, (card) => {
    const cells = { ...card, kind: KIND_NAMES[card.kind], tags: writeTags(card.tags) };
    return FIELDS.map((field) => cells[field]);
  });
  return [Object.values(COLUMNS), ...rows];
}

/** The code and, even misspelt, another column. */
function namesCode(cells: Cells): boolean {
  const fields = cells.map(fieldOf).filter(Boolean);
  return fields.includes('code') && (fields.length > 1 || headingMistakes(cells, 0).length > 0);
}

/** The name and something else that every new card needs. The codes are then made from the names. */
function namesNewCard(cells: Cells): boolean {
  const fields = cells.map(fieldOf);
  return fields.includes('name') && (fields.includes('kind') || fields.includes('memory'));
}

function repeatsHeader(cells: Cells, headings: Cells): boolean {
  return cells.length === headings.length && cells.every((cell, i) => cell === headings[i]);
}

function withoutEmptyTail(cells: Cells): string[] {
  return cells.slice(0, cells.findLastIndex((cell) => cell.trim() !== '') + 1);
}

function byField(cells: Cells, fields: readonly (Field | undefined)[]): SheetRow['cells'] {
  const named: SheetRow['cells'] = {};
  for (const [i, field] of fields.entries()) {
    const cell = cells[i] ?? '';
    if (field) named[field] = looksEscaped(cell) ? cell.slice(1) : cell;
  }
  return named;
}
