import { StringDecoder } from 'node:string_decoder';
import { z } from 'zod';
import type { Caller } from '../../accounts/auth/caller.js';
import { Mutation, Operations, Query } from '../../accounts/operation.js';
import { Costs } from '../../platform/api/graphql/decorators.js';
import { giveWay } from '../../platform/pacing/give-way.js';
import { InRelease } from '../releases/release.shapes.js';
import { SheetExporter } from './sheet-exporter.js';
import { SheetImporter } from './sheet-importer.js';
import { CardImport, ImportCardsInput, SheetFormat } from './sheet.shapes.js';

const PIECE_BYTES = 256 * 1024;

const ExportArgs = InRelease.extend({ format: SheetFormat });

/** A sheet is up to some megabytes, so one operation has room for five. */
const Exports = Costs({ points: 150_000 });

@Operations('Sheets')
export class SheetsOperations {
  constructor(
    private readonly exporter: SheetExporter,
    private readonly importer: SheetImporter,
  ) {}

  @Exports
  @Query({
    access: 'anyone',
    route: null,
    args: ExportArgs,
    output: z.string(),
    description: 'Every card of a release as a sheet, to be saved as UTF-8. XLSX comes as base64.',
  })
  async exportCards(args: z.infer<typeof ExportArgs>): Promise<string> {
    return asText(args.format, await this.exporter.ofRelease(args.format, args));
  }

  @Exports
  @Query({
    access: 'edit-cards',
    route: null,
    args: { format: SheetFormat },
    output: z.string(),
    description: 'Admins and editors: every card as it would be published, as a sheet. XLSX comes as base64.',
  })
  async exportDraftCards({ format }: { format: SheetFormat }): Promise<string> {
    return asText(format, await this.exporter.ofDraft(format));
  }

  @Mutation({
    access: 'edit-cards',
    route: null,
    input: ImportCardsInput,
    output: CardImport,
    description:
      'Admins and editors: merges a sheet into the draft, all or nothing. A refusal lists its `mistakes` by row and column.',
  })
  importCards(input: ImportCardsInput, caller: Caller): Promise<CardImport> {
    return this.importer.import(caller, input.format, Buffer.from(input.base64, 'base64'), input);
  }
}

/** A piece at a time, since megabytes take a while to decode. */
async function asText(format: SheetFormat, sheet: Buffer): Promise<string> {
  const decoder = new StringDecoder(format === 'XLSX' ? 'base64' : 'utf8');
  let text = '';
  for (let start = 0; start < sheet.length; start += PIECE_BYTES) {
    await giveWay();
    text += decoder.write(sheet.subarray(start, start + PIECE_BYTES));
  }
  return text + decoder.end();
}
