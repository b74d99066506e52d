import { Module } from '@nestjs/common';
import { BotsModule } from '../bots/bots.module.js';
import { CatalogueModule } from '../catalogue/catalogue.module.js';
import { DecksModule } from '../decks/decks.module.js';
import { MatchesModule } from '../matches/matches.module.js';
import { NotificationsModule } from '../notifications/notifications.module.js';
import { ChallengeLists } from './challenge-lists.js';
import { ChallengesController } from './challenges.controller.js';
import { ChallengesResolver, OwnChallengesResolver } from './challenges.resolver.js';
import { Challenges } from './challenges.service.js';

@Module({
  imports: [BotsModule, CatalogueModule, DecksModule, MatchesModule, NotificationsModule],
  controllers: [ChallengesController],
  providers: [ChallengeLists, Challenges, ChallengesResolver, OwnChallengesResolver],
  exports: [ChallengeLists, Challenges],
})
export class LobbyModule {}
