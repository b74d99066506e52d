import { isRecord } from '../../../platform/collections.js';
import { mapYielding } from '../../../platform/map-yielding.js';
import { COLUMNS, fieldOf, FIELDS, headingMistakes } from './columns.js';
import {
  refuseSheet,
  SHEET_LIMITS,
  type SheetCard,
  type SheetMistake,
  type SheetReading,
  type SheetRow,
  tooMany,
} from './sheet.js';
import { writeTags } from './tags-cell.js';

const VERSION = 1;

export function readJson(text: string): SheetReading {
  let document: unknown;
  try {
    document = JSON.parse(text);
  } catch (error) {
    return refuseSheet('MALFORMED_SHEET', `The sheet is not valid JSON. ${(error as SyntaxError).message}.`);
  }

  const { version = VERSION, cards } = isRecord(document) ? document : { cards: document };
  if (version !== VERSION && version !== String(VERSION)) {
    return refuseSheet('MALFORMED_SHEET', `This server reads sheets whose "version" is ${String(VERSION)}.`);
  }
  if (!Array.isArray(cards)) {
    return refuseSheet('MALFORMED_SHEET', 'Send a list of cards, or an object with that list under "cards".');
  }
  if (cards.length > SHEET_LIMITS.cards) return tooMany('cards');

  const keys = new Set(cards.filter(isRecord).flatMap((card) => Object.keys(card)));
  if (keys.size > SHEET_LIMITS.columns) return tooMany('columns');
  return {
    ok: true,
    rows: cards.map((card, index) => readRow(card, index + 1)),
    ignoredColumns: [...keys].filter((key) => !fieldOf(key)),
  };
}

export async function writeJson(cards: readonly SheetCard[]): Promise<Buffer> {
  const lines = await mapYielding([...cards.entries()], ([place, card]) =>
    Buffer.from(`${place > 0 ? ',' : ''}\n  ${JSON.stringify(card, FIELDS)}`),
  );
  return Buffer.concat([Buffer.from(`{"version":${String(VERSION)},"cards":[`), ...lines, Buffer.from('\n]}\n')]);
}

function isListOfWords(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === 'string' && !/\s/.test(item.trim()));
}

function readRow(card: unknown, row: number): SheetRow {
  const faulty = (fault: Omit<SheetMistake, 'row'>): SheetRow => ({ row, cells: {}, fault: { row, ...fault } });
  if (!isRecord(card)) {
    return faulty({
      column: null,
      code: 'MALFORMED_ROW',
      message: 'Write each card as an object, such as {"code": "worm"}.',
    });
  }
  const [badKey] = headingMistakes(Object.keys(card), row);
  if (badKey) return faulty(badKey);

  const cells: SheetRow['cells'] = {};
  for (const [key, value] of Object.entries(card)) {
    const field = fieldOf(key);
    if (!field) continue;
    if (value === null) cells[field] = '';
    else if (field === 'tags' && isListOfWords(value)) cells.tags = writeTags(value);
    else if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean')
      cells[field] = String(value);
    else
      return faulty({
        column: COLUMNS[field],
        code: 'INVALID_VALUE',
        message:
          field === 'tags'
            ? 'Write the tags as a list of single words, such as ["Worm"].'
            : 'Write one value here, not a list or an object.',
      });
  }
  return { row, cells };
}
