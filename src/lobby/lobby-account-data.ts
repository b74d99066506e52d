import { Injectable, type OnModuleInit } from '@nestjs/common';
import { AccountDataRegistry } from '../accounts/lifecycle/account-data.registry.js';
import { type ChallengeUpdate, FeedWriter } from '../notifications/feed/feed-writer.js';
import { Database, type Queryable } from '../platform/database/database.js';
import type { BlockedHost } from './blocks/block.shapes.js';
import { BlocksService } from './blocks/blocks.service.js';
import { ChallengeListsService } from './challenges/challenge-lists.service.js';
import type { Challenge } from './challenges/challenge.shapes.js';
import { ChallengesService } from './challenges/challenges.service.js';
import { lockHosts } from './host-locks.js';
import { QueueService } from './queue/queue.service.js';
import type { QueueEntry } from './queue/queue.shapes.js';

export interface LobbyData {
  readonly challenges: Challenge[];
  readonly queueEntry: QueueEntry | null;
  readonly blocks: BlockedHost[];
}

/** The lobby's part in exporting and closing an account. */
@Injectable()
export class LobbyAccountData implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly challenges: ChallengesService,
    private readonly lists: ChallengeListsService,
    private readonly queue: QueueService,
    private readonly blocks: BlocksService,
    private readonly feeds: FeedWriter,
    private readonly accountData: AccountDataRegistry,
  ) {}

  onModuleInit(): void {
    this.accountData.onExport({ order: 60, read: ({ id }) => this.allOf(id) });
    this.accountData.onClose({
      phase: 'beforeLock',
      run: async ({ id }, tx, defer) => {
        const ended = await this.withdrawAllOf(id, tx);
        // Deferred, since a sweep may hold the opponents' feeds while it waits for the closing account's row.
        defer((later) => this.feeds.appendChallenges(ended, later));
      },
    });
  }

  /** For a Host's export of their data. */
  async allOf(hostId: string, db: Queryable = this.database): Promise<LobbyData> {
    return {
      challenges: await this.lists.allOf(hostId, db),
      queueEntry: await this.queue.entryOf(hostId, db),
      blocks: await this.blocks.allOf(hostId, db),
    };
  }

  /**
   * For closing an account. Call it before the account's row is locked or changed, in the same transaction: starting a
   * match holds a challenge or a queue entry, and then waits for the account. Returns the challenges that it ended.
   */
  async withdrawAllOf(hostId: string, tx: Queryable): Promise<ChallengeUpdate[]> {
    await lockHosts([hostId], tx);
    const ended = await this.challenges.endAllOf(hostId, tx);
    await this.queue.deleteEntryOf(hostId, tx);
    await this.blocks.deleteAllOf(hostId, tx);
    return ended;
  }
}
