import { Module } from '@nestjs/common';
import { AccountsModule } from './accounts/accounts.module.js';
import { OAuthModule } from './accounts/oauth/oauth.module.js';
import { AdministrationModule } from './administration/administration.module.js';
import { CatalogueModule } from './catalogue/catalogue.module.js';
import { CommunityModule } from './community/community.module.js';
import { DecksModule } from './decks/decks.module.js';
import { NotificationsModule } from './notifications/notifications.module.js';
import { LobbyModule } from './lobby/lobby.module.js';
import { LiveModule } from './matches/live/live.module.js';
import { MatchesModule } from './matches/matches.module.js';
import { ApiModule } from './platform/api/api.module.js';
import { RatingsModule } from './ratings/ratings.module.js';
import { WorkshopModule } from './workshop/workshop.module.js';

@Module({
  imports: [
    ApiModule,
    AccountsModule,
    OAuthModule,
    CatalogueModule,
    DecksModule,
    MatchesModule,
    LiveModule,
    RatingsModule,
    LobbyModule,
    WorkshopModule,
    CommunityModule,
    NotificationsModule,
    AdministrationModule,
  ],
})
export class AppModule {}
