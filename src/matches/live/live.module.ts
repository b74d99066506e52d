import { Module } from '@nestjs/common';
import { AccountsModule } from '../../accounts/accounts.module.js';
import { MatchesModule } from '../matches.module.js';
import { LiveMatchesService } from './live-matches.service.js';
import { LiveController } from './live.controller.js';
import { LiveResolver } from './live.resolver.js';
import { SubscriptionsService } from './subscriptions.service.js';

@Module({
  imports: [AccountsModule, MatchesModule],
  controllers: [LiveController],
  providers: [SubscriptionsService, LiveMatchesService, LiveResolver],
  exports: [SubscriptionsService],
})
export class LiveModule {}
