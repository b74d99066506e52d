import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { BotsModule } from '../bots/bots.module.js';
import { CatalogueModule } from '../catalogue/catalogue.module.js';
import { DecksModule } from '../decks/decks.module.js';
import { MatchesModule } from '../matches/matches.module.js';
import { NotificationsModule } from '../notifications/notifications.module.js';
import { RatingsModule } from '../ratings/ratings.module.js';
import { BlocksOperations } from './blocks/blocks.operations.js';
import { BlocksService } from './blocks/blocks.service.js';
import { ChallengeListsService } from './challenges/challenge-lists.service.js';
import { ChallengesOperations } from './challenges/challenges.operations.js';
import { ChallengeFieldsResolver } from './challenges/challenges.resolver.js';
import { ChallengesService } from './challenges/challenges.service.js';
import { DraftMatches } from './challenges/draft-matches.js';
import { Rematcher } from './challenges/rematcher.js';
import { LobbyAccountData } from './lobby-account-data.js';
import { Pairer } from './queue/pairer.js';
import { QueueOperations } from './queue/queue.operations.js';
import { QueueEntryFieldsResolver } from './queue/queue.resolver.js';
import { QueueService } from './queue/queue.service.js';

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
    BlocksService,
    ChallengeListsService,
    ChallengesService,
    ChallengeFieldsResolver,
    DraftMatches,
    LobbyAccountData,
    Pairer,
    QueueService,
    QueueEntryFieldsResolver,
    Rematcher,
  ],
})
export class LobbyModule {}
