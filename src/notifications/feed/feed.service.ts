import { Injectable } from '@nestjs/common';
import type { Host } from '../../accounts/account.shapes.js';
import type { Caller, AuthenticatedRequest } from '../../accounts/auth/caller.js';
import type { Subscription } from '../../matches/live/subscription.js';
import { SubscriptionsService } from '../../matches/live/subscriptions.service.js';
import type { Pushes } from '../../platform/api/live/pushes.js';
import { paged } from '../../platform/api/paging.js';
import { Count } from '../../platform/api/shapes.js';
import { Database } from '../../platform/database/database.js';
import { invalidField } from '../../platform/errors.js';
import { feedTopic } from './feed-writer.js';
import type { FeedArgs, FeedEntry, FeedPage, FollowFeedArgs } from './feed.shapes.js';

const READ_VERSION = { name: 'read-feed-version', text: 'SELECT version FROM feeds WHERE host_id = $1' };

const READ_ENTRIES = {
  name: 'read-feed-entries',
  text: `
    SELECT host_id AS "hostId", version, kind, at, json_build_object('id', a.id, 'username', a.username) AS opponent,
      match_id AS "matchId", match_version AS "matchVersion", you, result, challenge_id AS "challengeId"
    FROM feed_entries JOIN accounts a ON a.id = opponent_id
    WHERE host_id = $1 AND version > $2 AND version <= $3 ORDER BY version LIMIT $4`,
};

/** Reads a Host's own feed. */
@Injectable()
export class FeedService {
  constructor(
    private readonly database: Database,
    private readonly subscriptions: SubscriptionsService,
  ) {}

  /** Versions have no gaps, so whatever is absent up to the latest has been pruned. */
  async page(host: Host, { sinceVersion, ...args }: FeedArgs): Promise<FeedPage> {
    const latest = await this.latestVersion(host, sinceVersion);
    let since = sinceVersion ?? undefined;
    const key = { schema: Count, of: (entry: FeedEntry) => entry.version };
    const { nodes, pageInfo } = await paged(args, key, (after, take) => {
      if (after !== undefined) since = Math.max(since ?? 0, after);
      return (since ?? 0) < latest ? this.database.query(READ_ENTRIES, [host.id, since ?? 0, latest, take]) : [];
    });
    const version = (pageInfo.hasNextPage ? nodes.at(-1)?.version : undefined) ?? latest;
    return { nodes, pageInfo, version, missed: since !== undefined && since + nodes.length < version };
  }

  /** The first push comes at once, even if it is empty, so that a client always has a version to resume from. */
  async follow(
    request: AuthenticatedRequest,
    caller: Caller,
    { sinceVersion, first }: FollowFeedArgs,
  ): Promise<Pushes<FeedPage>> {
    const latest = await this.latestVersion(caller, sinceVersion);
    const subscription: Subscription<FeedPage> = this.subscriptions.open<FeedPage>(
      request,
      feedTopic(caller.id),
      async (last) => {
        const since = last?.version ?? sinceVersion ?? latest;
        const page = await this.page(caller, { sinceVersion: since, first });
        if (page.pageInfo.hasNextPage) subscription.markDirty();
        return page.version === last?.version ? null : page;
      },
    );
    return subscription;
  }

  private async latestVersion(host: Host, seen?: number | null): Promise<number> {
    const [{ version } = { version: 0 }] = await this.database.query<{ version: number }>(READ_VERSION, [host.id]);
    if ((seen ?? 0) > version) {
      throw invalidField('sinceVersion', `The feed is only at version ${version}.`);
    }
    return version;
  }
}
