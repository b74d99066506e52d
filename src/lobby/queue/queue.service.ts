import { Injectable } from '@nestjs/common';
import type { Host } from '../../accounts/account.shapes.js';
import { CardPools } from '../../decks/card-pool.js';
import type { DeckList } from '../../decks/deck-list.js';
import { DecksService } from '../../decks/decks.service.js';
import { requirePlayable } from '../../decks/playable.js';
import { commitmentTo } from '../../engine/index.js';
import type { Terms } from '../../matches/terms.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import type { QueueEntry as EntryRow } from '../../platform/database/prisma.js';
import { ApiError, notFound } from '../../platform/errors.js';
import { Time } from '../../platform/time/time.js';
import { RatingsService } from '../../ratings/ratings.service.js';
import { withDefaultTerms } from '../../matches/default-terms.js';
import { lockOpenHosts } from '../host-locks.js';
import { newSeed } from '../../matches/seeds.js';
import { expiryOf } from '../waiting-time.js';
import { Pairer } from './pairer.js';
import type { JoinQueueInput, QueueEntry } from './queue.shapes.js';

const QUEUE_DAYS = 7;

@Injectable()
export class QueueService {
  constructor(
    private readonly database: Database,
    private readonly pools: CardPools,
    private readonly decks: DecksService,
    private readonly ratings: RatingsService,
    private readonly pairer: Pairer,
    private readonly time: Time,
  ) {}

  async join(host: Host, input: JoinQueueInput): Promise<QueueEntry> {
    const terms = withDefaultTerms(input);
    const pool = await this.pools.published();
    const { release } = pool;
    release.requireFormat(terms.format);
    const deck = await this.decks.listToPlay(host.id, input.deckId, pool);
    requirePlayable(deck, release, terms.format);
    const rating = await this.ratings.inFormat(host.id, terms.format);

    const { id } = await this.database.transaction(async (tx) => {
      await lockOpenHosts([host.id], tx);
      if ((await this.entryOf(host.id, tx))?.status === 'WAITING') {
        throw new ApiError('CONFLICT', 'You are in the queue already. Leave it first.');
      }
      await this.deleteEntryOf(host.id, tx);
      const now = this.time.now();
      return tx.prisma.queueEntry.create({
        data: {
          accountId: host.id,
          terms,
          deck,
          rating,
          release: release.number,
          seed: newSeed(),
          nonce: input.nonce ?? '',
          status: 'WAITING',
          joinedAt: now,
          expiresAt: expiryOf(terms, now, QUEUE_DAYS),
        },
      });
    });
    await this.pairer.pair(id);
    return this.requireEntryOf(host);
  }

  /** If the entry is being paired, this waits for that, and answers with the match. */
  async leave(host: Host): Promise<QueueEntry> {
    await this.database.prisma.queueEntry.updateMany({
      where: { accountId: host.id, status: 'WAITING', expiresAt: { gt: this.time.now() } },
      data: { status: 'LEFT' },
    });
    return this.requireEntryOf(host);
  }

  async entryOf(accountId: string, db: Queryable = this.database): Promise<QueueEntry | null> {
    const row = await db.prisma.queueEntry.findUnique({ where: { accountId } });
    return row && toQueueEntry(row, this.time.now());
  }

  async deleteEntryOf(accountId: string, tx: Queryable): Promise<void> {
    await tx.prisma.queueEntry.deleteMany({ where: { accountId } });
  }

  private async requireEntryOf(host: Host): Promise<QueueEntry> {
    const entry = await this.entryOf(host.id);
    if (entry === null) throw notFound('queue entry: you have not joined the queue');
    return entry;
  }
}

function toQueueEntry(row: EntryRow, now: Date): QueueEntry {
  const { id, joinedAt, expiresAt, whyDropped, matchId } = row;
  const status = row.status === 'WAITING' && expiresAt <= now ? 'EXPIRED' : row.status;
  const stored = { terms: row.terms as Terms, deckName: (row.deck as DeckList).name };
  return { id, status, ...stored, seedCommitment: commitmentTo(row.seed), joinedAt, expiresAt, whyDropped, matchId };
}
