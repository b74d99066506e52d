import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts.module.js';
import { AuthorizationServer } from './authorization-server.js';
import { OAuthClientsOperations } from './clients.operations.js';
import { OAuthClientsService } from './clients.service.js';
import { OAuthController } from './oauth.controller.js';

@Module({
  imports: [AccountsModule],
  controllers: [OAuthClientsOperations, OAuthController],
  providers: [OAuthClientsOperations, AuthorizationServer, OAuthClientsService],
})
export class OAuthModule {}
