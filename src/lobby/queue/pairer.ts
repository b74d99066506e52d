import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { HOST_FIELDS } from '../../accounts/hosts.service.js';
import { deckProblemsIn, summarise } from '../../catalogue/formats/deck-problems.js';
import { ReleaseStore } from '../../catalogue/releases/release-store.js';
import type { Release } from '../../catalogue/releases/release.js';
import { CardPool } from '../../decks/card-pool.js';
import type { DeckList } from '../../decks/deck-list.js';
import { MatchStarter, type Entrant } from '../../matches/play/match-starter.js';
import type { Terms } from '../../matches/terms.js';
import { PeriodicTask } from '../../platform/background/periodic-task.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import { isDatabaseUnavailable } from '../../platform/database/errors.js';
import type { Prisma } from '../../platform/database/prisma.js';
import { Log } from '../../platform/log.js';
import { SECOND } from '../../platform/time/durations.js';
import { Time } from '../../platform/time/time.js';
import { LOCK_ENTRY, LOCK_NEAREST, LOCK_POOL, PAIRABLE } from './pairing-statements.js';

const PAIR_EVERY = 5 * SECOND;

const WITH_HOST = { account: { select: { ...HOST_FIELDS, suspendedAt: true } } } as const;
type EntryRow = Prisma.QueueEntryGetPayload<{ include: typeof WITH_HOST }>;

/** Turns two waiting entries into a match. Entries whose terms suit are a pool, in which one pairing runs at a time. */
@Injectable()
export class Pairer implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly task: PeriodicTask;

  constructor(
    private readonly database: Database,
    private readonly releases: ReleaseStore,
    private readonly starter: MatchStarter,
    private readonly time: Time,
    private readonly log: Log,
  ) {
    this.task = new PeriodicTask('queue', PAIR_EVERY, () => this.run(), log);
  }

  onApplicationBootstrap(): void {
    this.task.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.task.stop();
  }

  /** Retries each entry that may have become ineligible, or whose rating window has widened to reach another. */
  async run(): Promise<void> {
    const { number } = await this.releases.current();
    for (const { id } of await this.database.query<{ id: string }>(PAIRABLE, [this.time.now(), number])) {
      await this.pair(id);
    }
  }

  /** A failure leaves the entry waiting for the next run, and holds up no other. */
  async pair(entryId: string): Promise<void> {
    try {
      await this.database.transaction((tx) => this.pairIn(entryId, tx));
    } catch (err) {
      if (isDatabaseUnavailable(err)) throw err;
      this.log.error({ err, entryId }, 'A queue entry could not be paired, and will be tried again');
    }
  }

  private async pairIn(entryId: string, tx: Queryable): Promise<void> {
    await tx.query(LOCK_POOL, [entryId]);
    const lock = async (statement: typeof LOCK_ENTRY): Promise<EntryRow | null> => {
      const [found] = await tx.query<{ id: string }>(statement, [this.time.now(), entryId]);
      return found ? tx.prisma.queueEntry.findUnique({ where: found, include: WITH_HOST }) : null;
    };

    const release = await this.releases.current(tx);
    const entry = await lock(LOCK_ENTRY);
    if (entry === null || !(await this.keepIfEligible(entry, release, tx))) return;

    let partner = await lock(LOCK_NEAREST);
    while (partner && !(await this.keepIfEligible(partner, release, tx))) partner = await lock(LOCK_NEAREST);
    if (partner === null) return;
    await (entry.id < partner.id ? this.start(entry, partner, release, tx) : this.start(partner, entry, release, tx));
  }

  private async keepIfEligible(entry: EntryRow, release: Release, tx: Queryable): Promise<boolean> {
    const whyDropped = whyIneligible(entry, release);
    const where = { id: entry.id };
    if (whyDropped) {
      await tx.prisma.queueEntry.updateMany({ where, data: { status: 'DROPPED', whyDropped } });
    } else if (entry.release !== release.number) {
      await tx.prisma.queueEntry.updateMany({ where, data: { release: release.number } });
    }
    return whyDropped === null;
  }

  /** The earlier entry's seed was fixed before the later one's nonce was known. */
  private async start(earlier: EntryRow, later: EntryRow, release: Release, tx: Queryable): Promise<void> {
    const hosts = { challenger: entrantOf(earlier), acceptor: entrantOf(later) };
    const pool = new CardPool(release);
    const both = (term: 'public' | 'takeBacks'): boolean =>
      [earlier, later].every((each) => (each.terms as Terms)[term]);
    const terms = { ...(earlier.terms as Terms), public: both('public'), takeBacks: both('takeBacks') };
    const pairing = { ...hosts, terms, pool, seed: earlier.seed, nonce: later.nonce };
    const data = { status: 'PAIRED', matchId: await this.starter.start(pairing, tx) } as const;
    await tx.prisma.queueEntry.updateMany({ where: { id: { in: [earlier.id, later.id] } }, data });
  }
}

function entrantOf({ account: { id, username }, deck }: EntryRow): Entrant {
  return { host: { id, username }, deck: deck as DeckList };
}

function whyIneligible({ account, deck, terms }: EntryRow, release: Release): string | null {
  if (account.suspendedAt) return 'Your account was suspended.';
  const problems = deckProblemsIn(deck as DeckList, release, (terms as Terms).format);
  return problems.length > 0 ? `Your deck can no longer be played. ${summarise(problems)}` : null;
}
