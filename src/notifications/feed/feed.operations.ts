import type { Caller } from '../../accounts/auth/caller.js';
import { Operations, Query } from '../../accounts/operation.js';
import { FeedService } from './feed.service.js';
import { FeedArgs, FeedPage } from './feed.shapes.js';

@Operations('Feed')
export class FeedOperations {
  constructor(private readonly feeds: FeedService) {}

  @Query({
    access: 'read',
    route: 'GET me/feed',
    args: FeedArgs,
    output: FeedPage,
    description: "The caller's feed: their moves, challenges and results, oldest first.",
  })
  feed(args: FeedArgs, caller: Caller): Promise<FeedPage> {
    return this.feeds.page(caller, args);
  }
}
