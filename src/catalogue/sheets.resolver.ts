import { Resolver } from '@nestjs/graphql';
import { z } from 'zod';
import { Access } from '../accounts/access.js';
import { Who, type Caller } from '../accounts/caller.js';
import { Arg, Arguments, GraphMutation, GraphQuery, Input } from '../platform/api/graphql/decorators.js';
import { InRelease } from './release.shapes.js';
import { SheetExporter } from './sheet-exporter.js';
import { SheetImporter } from './sheet-importer.js';
import { CardImport, ImportCardsInput, SheetFormat } from './sheet.shapes.js';

const ExportArgs = InRelease.extend({ format: SheetFormat });

@Resolver()
export class SheetsResolver {
  constructor(
    private readonly exporter: SheetExporter,
    private readonly importer: SheetImporter,
  ) {}

  @Access('anyone')
  @GraphQuery(z.string(), 'Every card of a release as a sheet, to be saved as UTF-8.')
  exportCards(@Arguments(ExportArgs) args: z.infer<typeof ExportArgs>): Promise<string> {
    return this.exporter.ofRelease(args.format, args);
  }

  @Access('edit-cards')
  @GraphQuery(z.string(), 'Admins and editors: every card as it would be published, as a sheet.')
  exportDraftCards(@Arg('format', SheetFormat) format: SheetFormat): Promise<string> {
    return this.exporter.ofDraft(format);
  }

  @Access('edit-cards')
  @GraphMutation(
    CardImport,
    'Admins and editors: merges a sheet into the draft, all or nothing. A refusal lists its `mistakes` by row and column.',
  )
  importCards(@Who() caller: Caller, @Input(ImportCardsInput) input: ImportCardsInput): Promise<CardImport> {
    return this.importer.import(caller, input.format, Buffer.from(input.base64, 'base64'), input);
  }
}
