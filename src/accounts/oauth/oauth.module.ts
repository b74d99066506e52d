import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts.module.js';
import { AuthorizationServer } from './authorization-server.js';
import { OAuthClientsController } from './clients.controller.js';
import { OAuthClientsResolver } from './clients.resolver.js';
import { OAuthClientsService } from './clients.service.js';
import { OAuthController } from './oauth.controller.js';

@Module({
  imports: [AccountsModule],
  controllers: [OAuthClientsController, OAuthController],
  providers: [AuthorizationServer, OAuthClientsResolver, OAuthClientsService],
  exports: [OAuthClientsService],
})
export class OAuthModule {}
