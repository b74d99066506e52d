import type { SheetRow } from './sheet.js';

type Cells = SheetRow['cells'];

const TOTALS_LABEL =
  /^(?:grand |sub-? ?)?(?:totals?|sum|count|average|avg|mean)(?: (?:of )?(?:cards|memory))?[:\s\d.,]*$/i;
const FIGURE = /^(?:[=Σ∑#].*|[\d\s.,%]+(?:cards?|rows?)?)$/i;

const BRACKETED = /^[([<].*[)\]>]$/;
const UNIT =
  /^(?:[-–—]+|units?|types?|[kmg]i?b|bytes?|memory|points?|pts|text|string|id|slug|enum|list|url|numbers?|int(?:eger)?|bool(?:ean)?|optional|required|yes\/no|true\/false|\d+ ?(?:-|–|to|\.\.) ?\d+)$/i;

/** A row that sums up others. Unlike a card called Total, it has no kind and no text. */
export function isTotalsRow({ memory, ...words }: Cells, isLast: boolean): boolean {
  const filled = filledIn(words);
  if (!filledIn({ memory }).every((cell) => FIGURE.test(cell))) return false;
  if (!filled.every((cell) => TOTALS_LABEL.test(cell) || FIGURE.test(cell))) return false;
  return filled.some((cell) => TOTALS_LABEL.test(cell)) || (isLast && !words.code?.trim());
}

/** For the row beneath the header: whether it says what each column holds, such as "MB" or "(optional)". */
export function isUnitsRow(cells: Cells): boolean {
  const filled = filledIn(cells);
  return filled.length > 0 && filled.every((cell) => UNIT.test(cell) || BRACKETED.test(cell));
}

function filledIn(cells: Cells): string[] {
  return Object.values<string | undefined>(cells).flatMap((cell) => cell?.trim() || []);
}
