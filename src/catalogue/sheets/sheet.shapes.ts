import { z } from 'zod';
import { Host } from '../../accounts/account.shapes.js';
import { enumShape, inputShape, shape } from '../../platform/api/shapes.js';
import { TextWarning } from '../cards/card-text.shapes.js';
import { Card } from '../cards/card.shapes.js';
import { SeenDraft } from '../draft/draft-input.shapes.js';
import { SHEET_LIMITS, SPLIT_THE_SHEET } from './codec/index.js';

export const SheetFormat = enumShape('SheetFormat', 'How a sheet of cards is written.', {
  CSV: 'As a spreadsheet saves it. Commas, semicolons, tabs or vertical bars may divide the cells.',
  JSON: 'A list of cards, bare or under `cards`.',
  XLSX: 'An Excel workbook, with the cards on one of its tabs.',
});
export type SheetFormat = z.infer<typeof SheetFormat>;

export const ImportOptions = z.object({
  dryRun: z.boolean().nullish().describe('If true, nothing changes: the answer says what would.'),
  overwrite: z.boolean().nullish().describe('Unless true, changing a card that another admin has drafted is CONFLICT.'),
  replaceByName: z
    .boolean()
    .nullish()
    .describe('Unless true, in a sheet without codes, a row that would change the card with its name is a mistake.'),
  keepUnfinished: z
    .boolean()
    .nullish()
    .describe(
      'If true, a row whose only mistakes are in its text is kept as an unfinished card, and the rest is imported.',
    ),
  ...SeenDraft.shape,
});
export type ImportOptions = z.infer<typeof ImportOptions>;

export const ImportCardsInput = inputShape('ImportCardsInput', 'A sheet to read into the draft.', {
  format: SheetFormat,
  base64: z
    .base64()
    .max(Math.ceil(SHEET_LIMITS.bytes / 3) * 4, SPLIT_THE_SHEET)
    .describe('The bytes of the file, so that text which is not UTF-8 is refused and never garbled.'),
  ...ImportOptions.shape,
});
export type ImportCardsInput = z.infer<typeof ImportCardsInput>;

const ImportedCard = shape('ImportedCard', 'A row of a sheet, laid over the card that the draft had.', {
  row: z.int().describe('As a spreadsheet numbers it. In JSON, its place in the list, from 1.'),
  ...Card.omit({ id: true, traits: true, processes: true, lasting: true, keywords: true }).shape,
  change: enumShape('ImportChange', 'What a row does to the draft.', {
    ADDED: 'It makes a new card.',
    CHANGED: 'It changes a card.',
    UNCHANGED: 'It says what the draft already says.',
  }),
  fields: z.array(z.string()).describe('The fields that it changes. Empty for a new card.'),
  before: Card.nullable().describe('The card as the draft has it, if the row changes one.'),
  warnings: z.array(TextWarning).describe('About its text. They do not keep it from being imported.'),
  overwrites: Host.nullable().describe('The other admin whose drafted card it changes, if any.'),
});
export type ImportedCard = z.infer<typeof ImportedCard>;

const UnfinishedRow = shape('UnfinishedRow', 'A row of a sheet whose text does not compile.', {
  ...ImportedCard.pick({ row: true, code: true, name: true }).shape,
  mistakes: z.array(z.string()).describe('What is wrong with its text.'),
});

export const CardImport = shape('CardImport', 'What an import read, and what it changed or would change.', {
  dryRun: z.boolean().describe('If true, nothing was changed.'),
  draftVersion: z.int().describe("The draft's version now. After a dry run, send it to import just what was shown."),
  added: z.int().describe('How many cards are new.'),
  changed: z.int().describe('How many cards change.'),
  unchanged: z.int().describe('How many rows change nothing.'),
  ignoredColumns: z.array(z.string()).describe('Headings that name no field of a card.'),
  ignoredRows: z.array(z.int()).describe('Rows that hold totals or units, and no card.'),
  cards: z.array(ImportedCard).describe('One for each row that is not unfinished, in order.'),
  unfinished: z.array(UnfinishedRow).describe('Empty without `keepUnfinished`.'),
});
export type CardImport = z.infer<typeof CardImport>;
