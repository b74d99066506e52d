import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { BotsModule } from '../bots/bots.module.js';
import { CatalogueModule } from '../catalogue/catalogue.module.js';
import { DecksModule } from '../decks/decks.module.js';
import { MatchesModule } from '../matches/matches.module.js';
import { CardFiguresOperations } from './card-figures/card-figures.operations.js';
import { MatchCounter } from './card-figures/match-counter.js';
import { DeckFreezer } from './deck-freezer.js';
import { DeckSearchRunner } from './deck-search/deck-search-runner.js';
import { DeckSearchesOperations } from './deck-search/deck-searches.operations.js';
import { DeckSearchesService } from './deck-search/deck-searches.service.js';
import { PlaytestRunner } from './playtests/playtest-runner.js';
import { PlaytestsOperations } from './playtests/playtests.operations.js';
import { PlaytestsService } from './playtests/playtests.service.js';
import { SampleViewer } from './playtests/sample-viewer.js';
import { ReviewRunner } from './reviews/review-runner.js';
import { ReviewsOperations } from './reviews/reviews.operations.js';
import { ReviewsService } from './reviews/reviews.service.js';
import { WorkshopThreads } from './runs/workshop-threads.js';

const operations = [CardFiguresOperations, DeckSearchesOperations, PlaytestsOperations, ReviewsOperations];

@Module({
  imports: [AccountsModule, BotsModule, CatalogueModule, DecksModule, MatchesModule],
  controllers: operations,
  providers: [
    ...operations,
    DeckFreezer,
    DeckSearchesService,
    DeckSearchRunner,
    MatchCounter,
    PlaytestRunner,
    PlaytestsService,
    ReviewRunner,
    ReviewsService,
    SampleViewer,
    WorkshopThreads,
  ],
})
export class WorkshopModule {}
