import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { MatchesModule } from '../matches/matches.module.js';
import { LeaderboardService } from './leaderboard.service.js';
import { Rater } from './rater.js';
import { RatingsOperations } from './ratings.operations.js';
import { HostRatingsResolver, MatchRatingsResolver } from './ratings.resolver.js';
import { RatingsService } from './ratings.service.js';

@Module({
  imports: [AccountsModule, MatchesModule],
  controllers: [RatingsOperations],
  providers: [RatingsOperations, HostRatingsResolver, LeaderboardService, MatchRatingsResolver, Rater, RatingsService],
  exports: [RatingsService],
})
export class RatingsModule {}
