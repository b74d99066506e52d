import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { BotsModule } from '../bots/bots.module.js';
import { CatalogueModule } from '../catalogue/catalogue.module.js';
import { DecksModule } from '../decks/decks.module.js';
import { MatchesModule } from '../matches/matches.module.js';
import { NotificationsModule } from '../notifications/notifications.module.js';
import { RatingsModule } from '../ratings/ratings.module.js';
import { BlocksOperations } from './blocks/blocks.operations.js';
import { Blocks } from './blocks/blocks.service.js';
import { ChallengeLists } from './challenge-lists.js';
import { ChallengesOperations } from './challenges.operations.js';
import { ChallengeFieldsResolver } from './challenges.resolver.js';
import { Challenges } from './challenges.service.js';
import { Lobby } from './lobby.service.js';
import { Pairer } from './queue/pairer.js';
import { QueueOperations } from './queue/queue.operations.js';
import { QueueEntryFieldsResolver } from './queue/queue.resolver.js';
import { Queue } from './queue/queue.service.js';
import { Rematcher } from './rematcher.js';

const operations = [BlocksOperations, ChallengesOperations, QueueOperations];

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
  controllers: operations,
  providers: [
    ...operations,
    Blocks,
    ChallengeLists,
    Challenges,
    ChallengeFieldsResolver,
    Lobby,
    Pairer,
    Queue,
    QueueEntryFieldsResolver,
    Rematcher,
  ],
})
export class LobbyModule {}
