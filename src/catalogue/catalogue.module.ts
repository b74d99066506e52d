import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { CardTextController } from './card-text.controller.js';
import { CardTextResolver } from './card-text.resolver.js';
import { CatalogueController } from './catalogue.controller.js';
import { CatalogueResolver } from './catalogue.resolver.js';
import { Catalogue } from './catalogue.service.js';
import { CardEditor } from './draft/card-editor.js';
import { DraftReader } from './draft/draft-reader.js';
import { DraftController } from './draft/draft.controller.js';
import { DraftResolver } from './draft/draft.resolver.js';
import { Drafts } from './draft/drafts.js';
import { PartEditor } from './draft/part-editor.js';
import { Publisher } from './draft/publisher.js';
import { FileRoutes } from './files.js';
import { FirstRelease } from './first-release.js';
import { Releases } from './releases.js';
import { SheetExporter } from './sheet-exporter.js';
import { SheetImporter } from './sheet-importer.js';
import { SheetsController } from './sheets.controller.js';
import { SheetsResolver } from './sheets.resolver.js';

const shared = [Drafts, FirstRelease, Releases];

@Module({
  imports: [AccountsModule],
  controllers: [CardTextController, CatalogueController, DraftController, SheetsController],
  providers: [
    ...shared,
    CardEditor,
    CardTextResolver,
    Catalogue,
    CatalogueResolver,
    DraftReader,
    DraftResolver,
    FileRoutes,
    PartEditor,
    Publisher,
    SheetExporter,
    SheetImporter,
    SheetsResolver,
  ],
  exports: shared,
})
export class CatalogueModule {}
