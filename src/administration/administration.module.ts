import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { OAuthModule } from '../accounts/oauth/oauth.module.js';
import { DecksModule } from '../decks/decks.module.js';
import { LobbyModule } from '../lobby/lobby.module.js';
import { MatchesModule } from '../matches/matches.module.js';
import { NotificationsModule } from '../notifications/notifications.module.js';
import { RatingsModule } from '../ratings/ratings.module.js';
import { AdministrationController } from './administration.controller.js';
import { AdministrationResolver } from './administration.resolver.js';
import { AuditTrail } from './audit-trail.js';
import { Closer } from './closer.js';
import { Exporter } from './exporter.js';
import { OwnDataController } from './own-data.controller.js';
import { OwnDataResolver } from './own-data.resolver.js';
import { Referee } from './referee.js';
import { Standings } from './standings.js';

@Module({
  imports: [AccountsModule, DecksModule, LobbyModule, MatchesModule, NotificationsModule, OAuthModule, RatingsModule],
  controllers: [AdministrationController, OwnDataController],
  providers: [AdministrationResolver, AuditTrail, Closer, Exporter, OwnDataResolver, Referee, Standings],
})
export class AdministrationModule {}
