import { mapYielding } from '../../../platform/map-yielding.js';
import { CARD_LIMITS } from '../../cards/check-card.js';
import { keyOfCell } from './duplicates.js';
import type { SheetCard, SheetMistake, SheetRow } from './sheet.js';

/** It leaves room for a number after it. */
const MAX_STEM = CARD_LIMITS.code - 8;

/**
 * Gives each row of a sheet that has no codes the code of the card with its name, so that the same sheet can be
 * imported twice, or else a free one that is made from the name.
 */
export async function withCodesFromNames(
  rows: readonly SheetRow[],
  existing: readonly SheetCard[],
): Promise<SheetRow[]> {
  const unclaimed = new Map(await mapYielding(existing, ({ name, code }) => [keyOfCell(name), code] as const));
  const taken = new Set(existing.map(({ code }) => code));
  const lastNumbers = new Map<string, number>();

  function freeCode(stem: string): string {
    let code = stem;
    while (taken.has(code)) {
      const number = (lastNumbers.get(stem) ?? 1) + 1;
      lastNumbers.set(stem, number);
      code = `${stem}-${number}`;
    }
    taken.add(code);
    return code;
  }

  return mapYielding(rows, (row) => {
    if (row.fault) return row;
    const { name = '' } = row.cells;
    const key = keyOfCell(name);
    const code = unclaimed.get(key) ?? freeCode(stemOf(name));
    unclaimed.delete(key);
    return { ...row, cells: { ...row.cells, code } };
  });
}

/** A name alone cannot say whether the row is a change to that card, or a new card whose name happens to be taken. */
export function namesakeMistake(row: number, { name, code }: SheetCard): SheetMistake {
  const message =
    `The card "${name}" (${code}) has this name, and the sheet has no "code" column to say that it is the same card. ` +
    'Give the new card another name, or import with the option to replace cards by name.';
  return { row, column: 'name', code: 'CODE_NEEDED', message };
}

/** "Café Wi-Fi" gives "cafe-wi-fi". */
function stemOf(name: string): string {
  const plain = name
    .slice(0, CARD_LIMITS.name)
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase();
  return (
    plain
      .slice(0, MAX_STEM)
      .match(/[a-z\d]+/g)
      ?.join('-') ?? 'card'
  );
}
