import { unzipSync, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/node';
import writeWorkbook from 'write-excel-file/node';
import { listed } from '../../../engine/index.js';
import { refuseSheet, SHEET_LIMITS, type SheetReading, tooMany } from './sheet.js';
import { type Cells, HEADER_TESTS, looksEscaped, NO_HEADER, readTable, type Value } from './table.js';

/* Both functions can take seconds and much memory, so `workbook.ts` runs them on a thread. */

const MAX_UNPACKED = 5 * SHEET_LIMITS.bytes;
const HEADER_WITHIN = 1000;
const COLUMN_WIDTHS = [22, 24, 11, 9, 70, 50, 24, 14, 9, 18, 12, 18];

const NOT_A_WORKBOOK =
  'The file is not an .xlsx workbook, or it is damaged or has a password. Save it as "Excel Workbook (.xlsx)", without a password.';

export async function readXlsx(bytes: Uint8Array): Promise<SheetReading> {
  let tabs;
  try {
    const parts = xmlPartsOf(bytes);
    if (!parts) return tooMany('bytes');
    tabs = await readWorkbook(Buffer.from(zipSync(parts, { level: 0 })), { trim: false });
  } catch {
    return refuseSheet('MALFORMED_SHEET', NOT_A_WORKBOOK);
  }

  const withCards = tabs.flatMap(({ sheet, data }) => {
    const top = data.slice(0, HEADER_WITHIN).map(cellsOf);
    const header = HEADER_TESTS.map((isHeader) => top.findIndex(isHeader)).find((index) => index >= 0);
    return header === undefined ? [] : [{ name: `"${sheet}"`, data, header }];
  });
  const [tab, another] = withCards;
  if (!tab) return refuseSheet('NO_HEADER', `${NO_HEADER}.`);
  if (another) {
    const names = listed(withCards.slice(0, 5).map(({ name }) => name));
    return refuseSheet('MALFORMED_SHEET', `The tabs ${names} all hold cards. Send a workbook with one of them.`);
  }
  return tab.data.length > SHEET_LIMITS.rows ? tooMany('rows') : readTable(tab.data.map(cellsOf), tab.header);
}

/** Every text is a cell of the type "string", which no spreadsheet runs as a formula. */
export function writeXlsx(table: Value[][]): Promise<Uint8Array> {
  const rows = table.map((cells, index) =>
    cells.map((value) => {
      if (typeof value !== 'string') return value;
      return {
        type: String,
        format: '@',
        value: looksEscaped(value) ? `'${value}` : value,
        ...(index === 0 && { fontWeight: 'bold' as const }),
      };
    }),
  );
  const columns = COLUMN_WIDTHS.map((width) => ({ width }));
  return writeWorkbook(rows, { sheet: 'Cards', stickyRowsCount: 1, columns }).toBuffer();
}

/** Null if they are too large. The library itself would unpack a small file to any size. */
function xmlPartsOf(bytes: Uint8Array): Record<string, Uint8Array> | null {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter: ({ name, originalSize }) => /\.(xml|rels)$/.test(name) && (size += originalSize) <= MAX_UNPACKED,
  });
  return size > MAX_UNPACKED ? null : parts;
}

function cellsOf(row: readonly unknown[]): Cells {
  return row.map((value) =>
    value instanceof Date ? value.toISOString().slice(0, 10) : String((value as Value) ?? '').replace(/\r\n?/g, '\n'),
  );
}
