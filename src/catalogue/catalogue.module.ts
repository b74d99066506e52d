import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { CardTextOperations } from './card-text.operations.js';
import { CatalogueOperations } from './catalogue.operations.js';
import { Catalogue } from './catalogue.service.js';
import { CardEditor } from './draft/card-editor.js';
import { DraftReader } from './draft/draft-reader.js';
import { DraftOperations } from './draft/draft.operations.js';
import { Drafts } from './draft/drafts.js';
import { PartEditor } from './draft/part-editor.js';
import { Publisher } from './draft/publisher.js';
import { FileRoutes } from './files.js';
import { FirstRelease } from './first-release.js';
import { Releases } from './releases.js';
import { SheetExporter } from './sheet-exporter.js';
import { SheetImporter } from './sheet-importer.js';
import { SheetsController } from './sheets.controller.js';
import { SheetsOperations } from './sheets.operations.js';

const operations = [CardTextOperations, CatalogueOperations, DraftOperations, SheetsOperations];
const shared = [Drafts, FirstRelease, Releases];

@Module({
  imports: [AccountsModule],
  controllers: [...operations, SheetsController],
  providers: [
    ...operations,
    ...shared,
    CardEditor,
    Catalogue,
    DraftReader,
    FileRoutes,
    PartEditor,
    Publisher,
    SheetExporter,
    SheetImporter,
  ],
  exports: shared,
})
export class CatalogueModule {}
