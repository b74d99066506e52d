import { isDeepStrictEqual } from 'node:util';
import { MAX_TAGS, type Lexicon } from '../../../engine/index.js';
import { mapYielding } from '../../../platform/map-yielding.js';
import { checkCard, codeKey } from '../../cards/check-card.js';
import { requireUnderTagLimit, withTags } from '../../cards/lexicon.js';
import type { CardContent } from '../../cards/released-card.js';
import { checkUnfinished, type UnfinishedContent } from '../../unfinished/unfinished-card.js';
import { namesakeMistake, withCodesFromNames } from './codes-from-names.js';
import { COLUMNS, type Field, FIELDS } from './columns.js';
import { duplicates } from './duplicates.js';
import type { Refused, SheetCard, SheetMistake, SheetRow } from './sheet.js';
import { readTags } from './tags-cell.js';

export interface MergedCard {
  readonly row: number;
  readonly change: 'ADDED' | 'CHANGED' | 'UNCHANGED';
  readonly card: CardContent;
}

interface UnfinishedRow {
  readonly row: number;
  readonly change: 'UNFINISHED';
  readonly content: UnfinishedContent;
  readonly mistakes: string[];
}

/** `lexicon` is what the cards were compiled with: that of the catalogue, and the sheet's own tags. */
export type Merge =
  | { readonly ok: true; readonly cards: MergedCard[]; readonly unfinished: UnfinishedRow[]; readonly lexicon: Lexicon }
  | Refused;

interface MergeOptions {
  /** That of the catalogue. */
  readonly lexicon?: Lexicon;
  /** Whether, in a sheet without codes, a row may change the card that has its name. */
  readonly replaceByName?: boolean | null;
  /** Whether a row whose text does not compile is set aside, instead of being a mistake. */
  readonly keepUnfinished?: boolean | null;
}

const BLANK = { code: '', name: '', kind: '', memory: '', retired: false };
const YES = new Set(['true', 'yes', 'y', 'x', '1', 'retired']);
const NO = new Set(['false', 'no', 'n', '0', '']);

/**
 * Lays each row over the existing card with its code. Gives one card for each row, or else every mistake.
 * `existing` is the whole catalogue, retired cards included, since names are unique across it.
 */
export async function mergeRows(
  written: readonly SheetRow[],
  existing: readonly CardContent[],
  { lexicon: ofCatalogue = {}, replaceByName, keepUnfinished }: MergeOptions = {},
): Promise<Merge> {
  const hasCodes = written.some(({ cells }) => cells.code !== undefined);
  const rows = hasCodes ? written : await withCodesFromNames(written, existing);
  const tags = await mapYielding(rows, ({ cells }) => readTags(cells.tags ?? '').slice(0, MAX_TAGS));
  const lexicon = withTags(ofCatalogue, tags.flat());
  requireUnderTagLimit(ofCatalogue, lexicon);

  const byCode = new Map(existing.map((card) => [card.code, card]));
  const merged = await mapYielding(rows, (row) => {
    const before = byCode.get(codeKey(row.cells.code ?? ''));
    const result = mergeRow(row, before, { lexicon, keepUnfinished });
    if (hasCodes || replaceByName || !before) return result;
    if (Array.isArray(result)) return [namesakeMistake(row.row, before), ...result];
    return result.change === 'UNCHANGED' ? result : [namesakeMistake(row.row, before)];
  });
  const mistakes = [...duplicates(rows, existing), ...merged.filter((result) => Array.isArray(result)).flat()];
  if (mistakes.length > 0) return { ok: false, mistakes: mistakes.sort((a, b) => (a.row ?? 0) - (b.row ?? 0)) };
  const unfinished = merged.filter((result) => 'content' in result);
  return { ok: true, cards: merged.filter((result) => 'card' in result), unfinished, lexicon };
}

function mergeRow(
  { row, cells, fault }: SheetRow,
  before: CardContent | undefined,
  { lexicon = {}, keepUnfinished }: MergeOptions,
): MergedCard | UnfinishedRow | SheetMistake[] {
  if (fault) return [fault];
  const tags = cells.tags === undefined ? before?.tags : readTags(cells.tags);
  const written = { ...(before ?? BLANK), ...cells, tags };
  const checked = checkCard(written, lexicon, before);
  const retired = readRetired(written.retired);
  if (checked.ok && retired !== undefined) {
    const card = { ...checked.card, retired };
    return { row, change: changeFrom(before, card), card };
  }

  const mistakes: SheetMistake[] = checked.ok
    ? []
    : checked.mistakes.map(({ field, ...mistake }) => ({ row, column: COLUMNS[field], ...mistake }));
  const unfinished = keepUnfinished && retired !== undefined ? checkUnfinished(written, lexicon) : null;
  if (unfinished?.ok)
    return { row, change: 'UNFINISHED', content: unfinished.card, mistakes: mistakes.map(({ message }) => message) };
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
