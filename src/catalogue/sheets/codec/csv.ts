import Papa from 'papaparse';
import { KIND_NAMES } from '../../../engine/index.js';
import { COLUMNS, type Field, fieldOf, FIELDS, headingMistakes } from './columns.js';
import { refuseSheet, SHEET_LIMITS, type SheetCard, type SheetReading, type SheetRow, tooMany } from './sheet.js';
import { writeTags } from './tags-cell.js';

const DELIMITERS = [',', ';', '\t', '|'];
const HEADER_WITHIN = 64 * 1024;

/**
 * A cell that a spreadsheet would run gets an apostrophe before it. So does one that already looks escaped,
 * which lets the reader take exactly one away from both, and leave "'Tis" alone.
 */
const FORMULA = /^'*[=+\-@＝＋－＠]/;

const NO_HEADER =
  'No header was found. Above the cards, put a row that names the columns, such as "code,name,kind,memory,text", ' +
  'and save the sheet as "CSV UTF-8".';
const BAD_QUOTES =
  'A cell opens with a quotation mark that is not closed at its end. Inside a quoted cell, write "" for ".';
const SURPLUS_CELLS =
  'This row has more cells than the header. Put quotation marks round a cell that holds the separator.';

export function readCsv(saved: string): SheetReading {
  // A spreadsheet obeys a first line such as "sep=;" and does not number it.
  const text = saved.replace(/\r\n?/g, '\n').replace(/^"?sep=."?\n/i, '');
  const header = findHeader(text, namesCode) ?? findHeader(text, namesNewCard);
  if (!header) return refuseSheet('NO_HEADER', NO_HEADER);

  const { data, errors } = Papa.parse<string[]>(text, {
    delimiter: header.delimiter,
    newline: '\n',
    preview: SHEET_LIMITS.rows + 2,
  });
  if (data.length > SHEET_LIMITS.rows + Number(text.endsWith('\n'))) return tooMany('rows');

  const headings = withoutEmptyTail(data[header.index] ?? []);
  if (headings.length > SHEET_LIMITS.columns) return tooMany('columns');
  const mistakes = headingMistakes(headings, header.index + 1);
  if (mistakes.length > 0) return { ok: false, mistakes };

  const fields = headings.map(fieldOf);
  const misquoted = new Set(errors.map((error) => error.row));
  const rows: SheetRow[] = [];
  for (const [index, line] of data.entries()) {
    const cells = withoutEmptyTail(line);
    if (index <= header.index || cells.length === 0 || repeatsHeader(cells, headings)) continue;
    if (misquoted.has(index)) rows.push(malformed(index + 1, BAD_QUOTES));
    else if (cells.length > fields.length) rows.push(malformed(index + 1, SURPLUS_CELLS));
    else rows.push({ row: index + 1, cells: byField(cells, fields) });
  }
  if (rows.length > SHEET_LIMITS.cards) return tooMany('cards');
  const ignoredColumns = headings.filter((_, i) => !fields[i]).map((heading) => heading.trim());
  return { ok: true, rows, ignoredColumns: ignoredColumns.filter(Boolean) };
}

/** It opens with a byte-order mark, without which Excel garbles accents. */
export function writeCsv(cards: readonly SheetCard[]): string {
  const rows = cards.map((card) => {
    const cells = { ...card, kind: KIND_NAMES[card.kind], tags: writeTags(card.tags) };
    return FIELDS.map((field) => cells[field]);
  });
  const csv = Papa.unparse([Object.values(COLUMNS), ...rows], {
    escapeFormulae: FORMULA,
    quotes: (value: unknown) => String(value).includes(';'),
  });
  return `\ufeff${csv}\r\n`;
}

/** The first row that `isHeader` under any separator, which tells the separator too. */
function findHeader(
  text: string,
  isHeader: (cells: readonly string[]) => boolean,
): { delimiter: string; index: number } | undefined {
  const top = text.slice(0, HEADER_WITHIN);
  return DELIMITERS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(top, { delimiter, newline: '\n' });
    return { delimiter, index: data.findIndex(isHeader) };
  })
    .filter(({ index }) => index >= 0)
    .sort((a, b) => a.index - b.index)[0];
}

/** The code and, even misspelt, another column. */
function namesCode(cells: readonly string[]): boolean {
  const fields = cells.map(fieldOf).filter(Boolean);
  return fields.includes('code') && (fields.length > 1 || headingMistakes(cells, 0).length > 0);
}

/** The name and something else that every new card needs. The codes are then made from the names. */
function namesNewCard(cells: readonly string[]): boolean {
  const fields = cells.map(fieldOf);
  return fields.includes('name') && (fields.includes('kind') || fields.includes('memory'));
}

function repeatsHeader(cells: readonly string[], headings: readonly string[]): boolean {
  return cells.length === headings.length && cells.every((cell, i) => cell === headings[i]);
}

function withoutEmptyTail(cells: readonly string[]): string[] {
  return cells.slice(0, cells.findLastIndex((cell) => cell.trim() !== '') + 1);
}

function byField(cells: readonly string[], fields: readonly (Field | undefined)[]): SheetRow['cells'] {
  const named: SheetRow['cells'] = {};
  for (const [i, field] of fields.entries()) {
    const cell = cells[i] ?? '';
    if (field) named[field] = cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
  }
  return named;
}

function malformed(row: number, message: string): SheetRow {
  return { row, cells: {}, fault: { row, column: null, code: 'MALFORMED_ROW', message } };
}
