import Papa from 'papaparse';
import type { CardIndex } from './card-index.js';
import { type CardLine, readCardLine, readCount } from './card-line.js';

const DELIMITERS = ['\t', ';', ',', '|'];

const COUNT = /^(?:count|qty|quantity|copies|amount)$/;
/** Tables also use these to number their rows, so they are the count only when nothing else is. */
const PERHAPS_COUNT = /^(?:#|n|no|num|number)$/;
const NAME = /^(?:card|cards|name|cardname|title)$/;
const CODE = /^(?:code|cardcode|id)$/;
const OTHER = /^(?:kind|type|memory|cost|set|setname|notes?)$/;

/** The columns that a header row announces. An index of -1 is a column that the table lacks. */
export interface Table {
  readonly delimiter: string;
  readonly name: number;
  readonly count: number;
}

export function readHeader(line: string): Table | undefined {
  // A count opens a card's line, and a comment's mark a comment. A lone # heads a column.
  if (/^\s*(?:\d|\/\/|#+ ?\p{L})/u.test(line)) return undefined;
  for (const delimiter of DELIMITERS) {
    const headings = cellsOf(line, delimiter).map((cell) => cell.toLowerCase().replace(/[^\p{L}\d#]/gu, ''));
    const column = (...patterns: RegExp[]): number =>
      patterns.map((pattern) => headings.findIndex((heading) => pattern.test(heading))).find((i) => i >= 0) ?? -1;
    const [name, count] = [column(NAME, CODE), column(COUNT, PERHAPS_COUNT)];
    const isCardRow = headings.some((heading) => /^\d+$/.test(heading));
    if (name >= 0 && !isCardRow && (count >= 0 || column(OTHER) >= 0)) return { delimiter, name, count };
  }
  return undefined;
}

/** Reads a row by its header. */
export function readTableRow(line: string, table: Table, cards: CardIndex): CardLine | undefined {
  const cells = cellsOf(line, table.delimiter);
  const name = cells[table.name];
  if (!name) return undefined;
  const inCell = readCardLine(name, cards);
  if (table.count < 0) return inCell;
  // The count has its own column, so a number in the name's cell is part of the name.
  const card = inCell.count === null ? inCell.card : undefined;
  return { card, name, count: readCount(cells[table.count] ?? '') };
}

/** Reads a row that has no header, if one of its cells is a count. */
export function readLooseRow(line: string, cards: CardIndex): CardLine | undefined {
  for (const delimiter of DELIMITERS) {
    const cells = cellsOf(line, delimiter).filter(Boolean);
    const firstCount = cells.findIndex((cell) => !Number.isNaN(readCount(cell)));
    if (firstCount < 0) continue;
    const named = cells.filter((cell, i) => i !== firstCount && cards.find(cell));
    const name = named[0] ?? cells.find((cell) => Number.isNaN(readCount(cell)));
    if (!name || new Set(named.map((cell) => cards.find(cell))).size > 1) continue;

    const counts = cells.filter((cell, i) => i === firstCount || cell !== name).map(readCount);
    const [count = null, ...others] = new Set(counts.filter((number) => !Number.isNaN(number)));
    const doubt = 'This row has several numbers. Add a header row that calls one column "Count" and one "Card".';
    return { card: cards.find(name), name, count, ...(others.length > 0 && { doubt }) };
  }
  return undefined;
}

function cellsOf(line: string, delimiter: string): string[] {
  if (!line.includes(delimiter)) return [];
  // Cells copied from a spreadsheet may hold a lone quotation mark, which a CSV parser would run on from.
  const cells =
    delimiter === '\t' ? line.split(delimiter) : Papa.parse<string[]>(line, { delimiter, newline: '\n' }).data[0];
  return (cells ?? []).map((cell) => cell.trim().replace(/^"(.*)"$/, '$1'));
}
