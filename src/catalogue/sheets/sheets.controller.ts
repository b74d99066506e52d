import { Get, Post, type StreamableFile } from '@nestjs/common';
import { Access } from '../../accounts/auth/access.js';
import { CurrentCaller, type Caller } from '../../accounts/auth/caller.js';
import { Answers, QueryParams, RestController } from '../../platform/api/rest/decorators.js';
import { AnswersFile, binaryFile, SentFile, TakesFile, textFile } from '../file-routes.js';
import { InRelease } from '../releases/release.shapes.js';
import { SHEET_LIMITS, SPLIT_THE_SHEET } from './codec/index.js';
import { SheetExporter } from './sheet-exporter.js';
import { SheetImporter } from './sheet-importer.js';
import { CardImport, ImportOptions, type SheetFormat } from './sheet.shapes.js';

const CSV = 'text/csv';
const JSON_TYPE = 'application/json';
const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

const FORMATS: Record<string, SheetFormat> = {
  [CSV]: 'CSV',
  'text/tab-separated-values': 'CSV',
  [JSON_TYPE]: 'JSON',
  [XLSX]: 'XLSX',
};

@RestController('Sheets')
export class SheetsController {
  constructor(
    private readonly exporter: SheetExporter,
    private readonly importer: SheetImporter,
  ) {}

  @Access('anyone')
  @Get('cards.csv')
  @AnswersFile(CSV, 'Export every card of a release as CSV')
  async exportCards(@QueryParams(InRelease) args: InRelease): Promise<StreamableFile> {
    return textFile(CSV, await this.exporter.ofRelease('CSV', args), 'cards.csv');
  }

  @Access('anyone')
  @Get('cards.json')
  @AnswersFile(JSON_TYPE, 'Export every card of a release as JSON')
  async exportCardsAsJson(@QueryParams(InRelease) args: InRelease): Promise<StreamableFile> {
    return textFile(JSON_TYPE, await this.exporter.ofRelease('JSON', args));
  }

  @Access('anyone')
  @Get('cards.xlsx')
  @AnswersFile(XLSX, 'Export every card of a release as an Excel workbook')
  async exportCardsAsXlsx(@QueryParams(InRelease) args: InRelease): Promise<StreamableFile> {
    return binaryFile(XLSX, await this.exporter.ofRelease('XLSX', args), 'cards.xlsx');
  }

  @Access('edit-cards')
  @Get('admin/cards.xlsx')
  @AnswersFile(XLSX, 'Export every card as it would be published, as an Excel workbook')
  async exportDraftCardsAsXlsx(): Promise<StreamableFile> {
    return binaryFile(XLSX, await this.exporter.ofDraft('XLSX'), 'draft-cards.xlsx');
  }

  @Access('edit-cards')
  @Get('admin/cards.csv')
  @AnswersFile(CSV, 'Export every card as it would be published, as CSV')
  async exportDraftCards(): Promise<StreamableFile> {
    return textFile(CSV, await this.exporter.ofDraft('CSV'), 'draft-cards.csv');
  }

  @Access('edit-cards')
  @Get('admin/cards.json')
  @AnswersFile(JSON_TYPE, 'Export every card as it would be published, as JSON')
  async exportDraftCardsAsJson(): Promise<StreamableFile> {
    return textFile(JSON_TYPE, await this.exporter.ofDraft('JSON'));
  }

  @Post('admin/cards/import')
  @TakesFile({
    types: Object.keys(FORMATS),
    bytes: SHEET_LIMITS.bytes,
    tooLarge: SPLIT_THE_SHEET,
    access: 'edit-cards',
  })
  @Answers(CardImport, 'Merge a sheet into the draft, all or nothing; a refusal lists its `mistakes`')
  importCards(
    @CurrentCaller() caller: Caller,
    @SentFile() { type, bytes }: SentFile,
    @QueryParams(ImportOptions) options: ImportOptions,
  ): Promise<CardImport> {
    return this.importer.import(caller, FORMATS[type] ?? 'CSV', bytes, options);
  }
}
