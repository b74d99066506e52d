import Papa from 'papaparse';
import { hasOutsideTag } from './boards.js';
import type { CardIndex } from './card-index.js';
import { type CardLine, readCount } from './card-line.js';
import { Columns } from './columns.js';

const DELIMITERS = ['\t', ';', ',', '|'];
const MOST_COLUMNS = 100;

export interface Table {
  readonly delimiter: string;
  readonly columns: Columns;
}

export function readHeader(line: string): Table | undefined {
  // A count opens a card's line, and a comment's mark a comment. A lone # heads a column.
  if (/^\s*(?:\d|\/\/|#+ ?\p{L}|# [^\t,;|])/u.test(line)) return undefined;
  return DELIMITERS.map((delimiter) => ({ delimiter, columns: new Columns(cellsOf(line, delimiter)) })).find(
    ({ columns }) => columns.isHeader,
  );
}

/** Reads a row by its header. */
export function readTableRow(line: string, { delimiter, columns }: Table, cards: CardIndex): CardLine | undefined {
  return columns.read(cellsOf(line, delimiter), cards);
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
    const outside = named.length > 0 && cells.some((cell) => cell !== name && hasOutsideTag(cell));
    return { card: cards.find(name), name, count, outside, ...(others.length > 0 && { doubt }) };
  }
  return undefined;
}

function cellsOf(line: string, delimiter: string): string[] {
  if (!line.includes(delimiter)) return [];
  // Cells copied from a spreadsheet may hold a lone quotation mark, which a CSV parser would run on from.
  const cells =
    delimiter === '\t' ? line.split(delimiter) : Papa.parse<string[]>(line, { delimiter, newline: '\n' }).data[0];
  return (cells ?? []).slice(0, MOST_COLUMNS).map((cell) =>
    cell
      .trim()
      .replace(/^"(.*)"$/, '$1')
      .trim(),
  );
}
