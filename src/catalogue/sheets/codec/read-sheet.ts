import { readCsv } from './csv.js';
import { readJson } from './json.js';
import { refuseSheet, SHEET_LIMITS, type SheetFormat, type SheetReading, tooMany } from './sheet.js';

const NOT_UTF8 =
  'The file is not UTF-8 text, so its letters cannot be read safely. Save it as UTF-8 and send it again: ' +
  'in Excel, choose Save As, then "CSV UTF-8".';

/** Divides a saved file into rows. Whether they make valid cards is for `mergeRows` to say. */
export function readSheet(format: SheetFormat, bytes: Uint8Array): SheetReading {
  if (bytes.length > SHEET_LIMITS.bytes) return tooMany('bytes');
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return refuseSheet('NOT_UTF8', NOT_UTF8);
  }
  return format === 'CSV' ? readCsv(text) : readJson(text);
}
