import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { MatchesModule } from '../matches/matches.module.js';
import { Leaderboard } from './leaderboard.js';
import { Rater } from './rater.js';
import { RatingsOperations } from './ratings.operations.js';
import { HostRatingsResolver, MatchRatingsResolver } from './ratings.resolver.js';
import { Ratings } from './ratings.service.js';

@Module({
  imports: [AccountsModule, MatchesModule],
  controllers: [RatingsOperations],
  providers: [RatingsOperations, HostRatingsResolver, Leaderboard, MatchRatingsResolver, Rater, Ratings],
  exports: [Ratings],
})
export class RatingsModule {}
