import { Module } from '@nestjs/common';
import { AccountsModule } from '../../accounts/accounts.module.js';
import { LiveModule } from '../../matches/live/live.module.js';
import { MatchesModule } from '../../matches/matches.module.js';
import { FeedWriter } from './feed-writer.js';
import { FeedController } from './feed.controller.js';
import { FeedOperations } from './feed.operations.js';
import { FeedEntryResolver, FeedResolver } from './feed.resolver.js';
import { FeedService } from './feed.service.js';

@Module({
  imports: [AccountsModule, LiveModule, MatchesModule],
  controllers: [FeedOperations, FeedController],
  providers: [FeedOperations, FeedEntryResolver, FeedResolver, FeedService, FeedWriter],
  exports: [FeedWriter],
})
export class FeedModule {}
