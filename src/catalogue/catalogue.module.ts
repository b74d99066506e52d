import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { CatalogueController } from './catalogue.controller.js';
import { CatalogueResolver } from './catalogue.resolver.js';
import { Catalogue } from './catalogue.service.js';
import { FirstRelease } from './first-release.js';
import { Releases } from './releases.js';

@Module({
  imports: [AccountsModule],
  controllers: [CatalogueController],
  providers: [Catalogue, CatalogueResolver, FirstRelease, Releases],
  exports: [FirstRelease, Releases],
})
export class CatalogueModule {}
