import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { CatalogueModule } from '../catalogue/catalogue.module.js';
import { DecksModule } from '../decks/decks.module.js';
import { MatchesModule } from '../matches/matches.module.js';
import { SharedDecksOperations } from './shared-decks/shared-decks.operations.js';
import { SharedDecksService } from './shared-decks/shared-decks.service.js';

const operations = [SharedDecksOperations];

@Module({
  imports: [AccountsModule, CatalogueModule, DecksModule, MatchesModule],
  controllers: operations,
  providers: [...operations, SharedDecksService],
})
export class CommunityModule {}
