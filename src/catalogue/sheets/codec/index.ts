export { type Column, COLUMNS } from './columns.js';
export { writeCsv } from './csv.js';
export { writeJson } from './json.js';
export { changedFields, type Merge, type MergedCard, mergeRows } from './merge-rows.js';
export { readSheet } from './read-sheet.js';
export {
  type Sheet,
  SHEET_LIMITS,
  type SheetCard,
  type SheetFormat,
  type SheetMistake,
  type SheetReading,
  type SheetRow,
  SPLIT_THE_SHEET,
} from './sheet.js';
export { readWorkbook, writeWorkbook } from './workbook.js';
