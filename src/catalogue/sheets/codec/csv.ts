import Papa from 'papaparse';
import { mapYielding } from '../../../platform/map-yielding.js';
import { refuseSheet, SHEET_LIMITS, type SheetCard, type SheetReading, tooMany } from './sheet.js';
import { type Cells, FORMULA, HEADER_TESTS, NO_HEADER, readTable, writeTable } from './table.js';

const DELIMITERS = [',', ';', '\t', '|'];
const HEADER_WITHIN = 64 * 1024;

const BAD_QUOTES =
  'A cell opens with a quotation mark that is not closed at its end. Inside a quoted cell, write "" for ".';
const SURPLUS_CELLS =
  'This row has more cells than the header. Put quotation marks round a cell that holds the separator.';

export function readCsv(saved: string): SheetReading {
  // A spreadsheet obeys a first line such as "sep=;" and does not number it.
  const text = saved.replace(/\r\n?/g, '\n').replace(/^"?sep=."?\n/i, '');
  const header = findHeader(text);
  if (!header) return refuseSheet('NO_HEADER', `${NO_HEADER}, and save the sheet as "CSV UTF-8".`);

  const { data, errors } = Papa.parse<string[]>(text, {
    delimiter: header.delimiter,
    newline: '\n',
    preview: SHEET_LIMITS.rows + 2,
  });
  if (data.length > SHEET_LIMITS.rows + Number(text.endsWith('\n'))) return tooMany('rows');

  const misquoted = new Set(errors.map((error) => error.row));
  return readTable(data, header.index, (index, isLong) => {
    if (misquoted.has(index)) return BAD_QUOTES;
    return isLong ? SURPLUS_CELLS : undefined;
  });
}

/** It opens with a byte-order mark, without which Excel garbles accents. */
export async function writeCsv(cards: readonly SheetCard[]): Promise<Buffer> {
  const options = { escapeFormulae: FORMULA, quotes: (value: unknown) => String(value).includes(';') };
  const lineOf = (cells: unknown[]): Buffer => Buffer.from(`${Papa.unparse([cells], options)}\r\n`);
  return Buffer.concat([Buffer.from('\ufeff'), ...(await mapYielding(await writeTable(cards), lineOf))]);
}

/** The first row that is a header under any separator, which tells the separator too. */
function findHeader(text: string): { delimiter: string; index: number } | undefined {
  const top = text.slice(0, HEADER_WITHIN);
  const readings = DELIMITERS.map((delimiter) => ({
    delimiter,
    lines: Papa.parse<Cells>(top, { delimiter, newline: '\n' }).data,
  }));
  return HEADER_TESTS.flatMap((isHeader) =>
    readings
      .map(({ delimiter, lines }) => ({ delimiter, index: lines.findIndex(isHeader) }))
      .filter(({ index }) => index >= 0)
      .sort((a, b) => a.index - b.index),
  )[0];
}
