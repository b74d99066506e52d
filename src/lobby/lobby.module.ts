import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { BotsModule } from '../bots/bots.module.js';
import { CatalogueModule } from '../catalogue/catalogue.module.js';
import { DecksModule } from '../decks/decks.module.js';
import { MatchesModule } from '../matches/matches.module.js';
import { NotificationsModule } from '../notifications/notifications.module.js';
import { RatingsModule } from '../ratings/ratings.module.js';
import { BlocksController } from './blocks/blocks.controller.js';
import { BlocksResolver } from './blocks/blocks.resolver.js';
import { Blocks } from './blocks/blocks.service.js';
import { ChallengeLists } from './challenge-lists.js';
import { ChallengesController } from './challenges.controller.js';
import { ChallengesResolver, OwnChallengesResolver } from './challenges.resolver.js';
import { Challenges } from './challenges.service.js';
import { Lobby } from './lobby.service.js';
import { Pairer } from './queue/pairer.js';
import { QueueController } from './queue/queue.controller.js';
import { QueueResolver } from './queue/queue.resolver.js';
import { Queue } from './queue/queue.service.js';
import { Rematcher } from './rematcher.js';

@Module({
  imports: [
    AccountsModule,
    BotsModule,
    CatalogueModule,
    DecksModule,
    MatchesModule,
    NotificationsModule,
    RatingsModule,
  ],
  controllers: [ChallengesController, QueueController, BlocksController],
  providers: [
    Blocks,
    BlocksResolver,
    ChallengeLists,
    Challenges,
    ChallengesResolver,
    Lobby,
    OwnChallengesResolver,
    Pairer,
    Queue,
    QueueResolver,
    Rematcher,
  ],
  exports: [ChallengeLists, Lobby],
})
export class LobbyModule {}
