import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { CatalogueModule } from '../catalogue/catalogue.module.js';
import { DecksModule } from '../decks/decks.module.js';
import { MatchesModule } from '../matches/matches.module.js';
import { SharedDecksOperations } from './shared-decks/shared-decks.operations.js';
import { SharedDecksService } from './shared-decks/shared-decks.service.js';
import { EntriesService } from './tournaments/entries.service.js';
import { OrganisingService } from './tournaments/organising.service.js';
import { TournamentDirector } from './tournaments/tournament-director.js';
import { TournamentProgress } from './tournaments/tournament-progress.js';
import { TournamentStore } from './tournaments/tournament-store.js';
import { TournamentViews } from './tournaments/tournament-views.js';
import { TournamentsAccountData } from './tournaments/tournaments-account-data.js';
import { TournamentsOperations } from './tournaments/tournaments.operations.js';

const operations = [SharedDecksOperations, TournamentsOperations];
const tournaments = [
  EntriesService,
  OrganisingService,
  TournamentDirector,
  TournamentProgress,
  TournamentsAccountData,
  TournamentStore,
  TournamentViews,
];

@Module({
  imports: [AccountsModule, CatalogueModule, DecksModule, MatchesModule],
  controllers: operations,
  providers: [...operations, ...tournaments, SharedDecksService],
})
export class CommunityModule {}
