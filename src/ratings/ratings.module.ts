import { Module } from '@nestjs/common';
import { MatchesModule } from '../matches/matches.module.js';
import { Leaderboard } from './leaderboard.js';
import { Rater } from './rater.js';
import { RatingsController } from './ratings.controller.js';
import { HostRatingsResolver, MatchRatingsResolver, RatingsResolver } from './ratings.resolver.js';
import { Ratings } from './ratings.service.js';

@Module({
  imports: [MatchesModule],
  controllers: [RatingsController],
  providers: [HostRatingsResolver, Leaderboard, MatchRatingsResolver, Rater, Ratings, RatingsResolver],
  exports: [Ratings],
})
export class RatingsModule {}
