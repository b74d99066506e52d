import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { ArtController } from './art/art.controller.js';
import { ArtOperations } from './art/art.operations.js';
import { ArtService } from './art/art.service.js';
import { CardTextOperations } from './cards/card-text.operations.js';
import { CatalogueOperations } from './catalogue.operations.js';
import { CatalogueService } from './catalogue.service.js';
import { CardEditor } from './draft/card-editor.js';
import { DraftReader } from './draft/draft-reader.js';
import { DraftStore } from './draft/draft-store.js';
import { DraftOperations } from './draft/draft.operations.js';
import { KeywordEditor } from './draft/keyword-editor.js';
import { PartEditor } from './draft/part-editor.js';
import { Publisher } from './draft/publisher.js';
import { FileRoutes } from './file-routes.js';
import { CardLimitResolver } from './formats/card-limit.resolver.js';
import { FirstRelease } from './releases/first-release.js';
import { ReleaseStore } from './releases/release-store.js';
import { SheetExporter } from './sheets/sheet-exporter.js';
import { SheetImporter } from './sheets/sheet-importer.js';
import { SheetsController } from './sheets/sheets.controller.js';
import { SheetsOperations } from './sheets/sheets.operations.js';
import { UnfinishedCardsOperations } from './unfinished/unfinished-cards.operations.js';
import { UnfinishedCardsService } from './unfinished/unfinished-cards.service.js';

const operations = [
  ArtOperations,
  CardTextOperations,
  CatalogueOperations,
  DraftOperations,
  SheetsOperations,
  UnfinishedCardsOperations,
];
const shared = [DraftStore, FirstRelease, ReleaseStore];

@Module({
  imports: [AccountsModule],
  controllers: [...operations, ArtController, SheetsController],
  providers: [
    ...operations,
    ...shared,
    ArtService,
    CardEditor,
    CardLimitResolver,
    CatalogueService,
    DraftReader,
    FileRoutes,
    KeywordEditor,
    PartEditor,
    Publisher,
    SheetExporter,
    SheetImporter,
    UnfinishedCardsService,
  ],
  exports: shared,
})
export class CatalogueModule {}
