import { Module } from '@nestjs/common';
import { AccountsModule } from '../../accounts/accounts.module.js';
import { MatchesModule } from '../matches.module.js';
import { Followings } from './followings.js';
import { LiveMatches } from './live-matches.js';
import { LiveController } from './live.controller.js';
import { LiveResolver } from './live.resolver.js';

@Module({
  imports: [AccountsModule, MatchesModule],
  controllers: [LiveController],
  providers: [Followings, LiveMatches, LiveResolver],
  exports: [Followings],
})
export class LiveModule {}
