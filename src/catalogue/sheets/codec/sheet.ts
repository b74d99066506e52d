import type { TextMistake } from '../../../engine/index.js';
import type { CardMistake, CheckedCard } from '../../cards/check-card.js';
import type { Column, Field } from './columns.js';

/** A sheet holds as many cards as a catalogue may have, so that an export imports. */
export const SHEET_LIMITS = { bytes: 12 * 1024 * 1024, cards: 20_000, rows: 50_000, columns: 100 } as const;

const MAX_CARDS = `${SHEET_LIMITS.cards.toLocaleString('en')} cards`;
const MAX_BYTES = `${SHEET_LIMITS.bytes / 2 ** 20} MB`;

export const SPLIT_THE_SHEET =
  `A sheet may have at most ${MAX_CARDS} and ${MAX_BYTES}. Divide its cards among smaller files, each with the ` +
  'header row (in JSON, each a list), and import them in turn: an import leaves all other cards as they are.';

const TOO_MANY = {
  bytes: SPLIT_THE_SHEET,
  cards: SPLIT_THE_SHEET,
  rows: `A sheet may have at most ${SHEET_LIMITS.rows.toLocaleString('en')} rows, and ${MAX_CARDS} among them. Delete the empty rows, or divide the cards among smaller files.`,
  columns: `A sheet may have at most ${SHEET_LIMITS.columns} columns. Delete those that are no field of a card.`,
};

export type SheetFormat = 'CSV' | 'JSON';

/** A card as a sheet holds it. */
export type SheetCard = Omit<CheckedCard, 'sentences'> & { readonly retired: boolean };

export interface SheetRow {
  /** As a spreadsheet numbers it. In JSON, the card's place in the list, from 1. */
  readonly row: number;
  /** A column that the sheet lacks is absent; an empty cell is ''. */
  readonly cells: Partial<Record<Field, string>>;
  /** Why the row could not be divided into cells. Merging reports it together with the other rows' mistakes. */
  readonly fault?: SheetMistake;
}

export interface Sheet {
  readonly rows: SheetRow[];
  /** Headings that name no field of a card, such as a column of notes. */
  readonly ignoredColumns: string[];
  /** The numbers of the rows that hold totals or units. */
  readonly ignoredRows?: number[];
}

export interface SheetMistake {
  /** Null where the mistake concerns the whole sheet. */
  readonly row: number | null;
  readonly column: Column | null;
  readonly code:
    | CardMistake['code']
    | 'SHEET_TOO_LARGE'
    | 'NOT_UTF8'
    | 'MALFORMED_SHEET'
    | 'NO_HEADER'
    | 'MISSPELT_COLUMN'
    | 'DUPLICATE_COLUMN'
    | 'MALFORMED_ROW'
    | 'DUPLICATE_CODE'
    | 'DUPLICATE_NAME'
    | 'CODE_NEEDED';
  readonly message: string;
  readonly inText?: TextMistake;
}

export interface Refused {
  readonly ok: false;
  readonly mistakes: SheetMistake[];
}

export type SheetReading = ({ readonly ok: true } & Sheet) | Refused;

export function refuseSheet(code: SheetMistake['code'], message: string): Refused {
  return { ok: false, mistakes: [{ row: null, column: null, code, message }] };
}

export function tooMany(what: keyof typeof SHEET_LIMITS): Refused {
  return refuseSheet('SHEET_TOO_LARGE', TOO_MANY[what]);
}
