import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { CatalogueModule } from '../catalogue/catalogue.module.js';
import { DecksModule } from '../decks/decks.module.js';
import { MatchesModule } from '../matches/matches.module.js';
import { BotHost } from './bot-host.js';
import { PlaytestRunner } from './playtests/playtest-runner.js';
import { PlaytestsOperations } from './playtests/playtests.operations.js';
import { PlaytestsService } from './playtests/playtests.service.js';

@Module({
  imports: [AccountsModule, CatalogueModule, DecksModule, MatchesModule],
  controllers: [PlaytestsOperations],
  providers: [PlaytestsOperations, BotHost, PlaytestRunner, PlaytestsService],
  exports: [BotHost],
})
export class BotsModule {}
