import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { BotHost } from '../../bots/bot-host.js';
import { recordedGameOf } from '../../matches/records/recorded-game.js';
import { RecordsService } from '../../matches/records/records.service.js';
import { PeriodicTask } from '../../platform/background/periodic-task.js';
import { groupBy } from '../../platform/collections.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import { isTransient } from '../../platform/errors.js';
import { Log } from '../../platform/log.js';
import { after, MINUTE } from '../../platform/time/durations.js';
import { Time } from '../../platform/time/time.js';
import { added, type CardTally, talliesOf, type Tally } from './tally.js';

/**
 * Matches join the totals in batches of at least this many, among at least this many Hosts. So the totals before and
 * after a private match do not tell which cards were in it.
 */
export const BATCH = { matches: 20, hosts: 4 };
/** A batch that is still short of Hosts at this size is skipped. */
const MAX_BATCH = 1000;
/** A match is left alone for this long, so that no commit which is still under way can fall behind the cursor. */
const SETTLES_IN = MINUTE;
const COUNT_EVERY = MINUTE;
/** Spreads the counting of a long history over time. */
const BATCHES_A_RUN = 25;

const CURSOR_ID = 1;

/** Those that two people played to a winner, with published cards. A match given up at once says nothing of them. */
const NEXT_MATCHES = {
  name: 'matches-to-count',
  text: `
    SELECT id, first_id AS "firstId", second_id AS "secondId", finished_at AS "finishedAt" FROM matches
    WHERE (finished_at, id) > ($1, $2) AND finished_at < $3 AND winner IS NOT NULL AND version >= 10
      AND $4 NOT IN (first_id, second_id) AND terms -> 'draft' IS NULL
    ORDER BY finished_at, id LIMIT ${MAX_BATCH}`,
};

const PUT_TALLIES = {
  name: 'put-card-tallies',
  text: `
    INSERT INTO card_tallies (code, rules_key, tally)
    SELECT * FROM jsonb_to_recordset($1::jsonb) AS card(code text, "rulesKey" text, tally jsonb)
    ON CONFLICT (code, rules_key) DO UPDATE SET tally = excluded.tally`,
};

interface Finished {
  readonly id: string;
  readonly firstId: string;
  readonly secondId: string;
  readonly finishedAt: Date;
}

/** Adds finished matches to each card's totals, in the order in which they ended. */
@Injectable()
export class MatchCounter implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly task: PeriodicTask;
  private stopping = false;

  constructor(
    private readonly database: Database,
    private readonly records: RecordsService,
    private readonly bot: BotHost,
    private readonly time: Time,
    private readonly log: Log,
  ) {
    this.task = new PeriodicTask('card figures', COUNT_EVERY, () => this.run(), log);
  }

  onApplicationBootstrap(): void {
    this.task.start();
  }

  onModuleDestroy(): Promise<void> {
    this.stopping = true;
    return this.task.stop();
  }

  async run(): Promise<void> {
    for (let batches = 0; batches < BATCHES_A_RUN && !this.stopping && (await this.countBatch()); batches++);
  }

  /** Returns false if no whole batch is waiting. */
  private async countBatch(): Promise<boolean> {
    const { tallyCursor } = this.database.prisma;
    await tallyCursor.createMany({
      data: { id: CURSOR_ID, finishedAt: new Date(0), matchId: this.bot.id },
      skipDuplicates: true,
    });
    const cursor = await tallyCursor.findUniqueOrThrow({ where: { id: CURSOR_ID } });
    const values = [cursor.finishedAt, cursor.matchId, after(this.time.now(), -SETTLES_IN), this.bot.id];
    const waiting = await this.database.query<Finished>(NEXT_MATCHES, values);
    const batch = firstBatchOf(waiting);
    const last = batch.at(-1) ?? waiting[MAX_BATCH - 1];
    if (!last) return false;

    const tallies: CardTally[] = [];
    for (const match of batch) tallies.push(...(await this.talliesOf(match)));
    await this.database.transaction(async (tx) => {
      // An optimistic lock: another server may have counted the same batch.
      const moved = await tx.prisma.tallyCursor.updateMany({
        where: cursor,
        data: { finishedAt: last.finishedAt, matchId: last.id },
      });
      if (moved.count > 0) await addToTotals(tallies, tx);
    });
    return true;
  }

  private async talliesOf({ id, firstId }: Finished): Promise<CardTally[]> {
    try {
      return talliesOf(recordedGameOf(await this.records.export(id, { id: firstId })));
    } catch (error) {
      if (isTransient(error)) throw error;
      this.log.warn({ matchId: id }, 'A match does not replay, and is left out of the card figures');
      return [];
    }
  }
}

function firstBatchOf(waiting: readonly Finished[]): Finished[] {
  const hosts = new Set<string>();
  const last = waiting.findIndex(
    ({ firstId, secondId }, place) =>
      hosts.add(firstId).add(secondId).size >= BATCH.hosts && place + 1 >= BATCH.matches,
  );
  return waiting.slice(0, last + 1);
}

async function addToTotals(tallies: readonly CardTally[], tx: Queryable): Promise<void> {
  const rows = await tx.prisma.cardTally.findMany({
    where: { code: { in: [...new Set(tallies.map(({ code }) => code))] } },
  });
  const stored = rows.map((row) => ({ ...row, tally: row.tally as unknown as Tally }));
  const groups = groupBy([...stored, ...tallies], ({ code, rulesKey }) => `${code} ${rulesKey}`);
  const totals = [...groups.values()].map((group) =>
    group.reduce((a, b) => ({ ...a, tally: added(a.tally, b.tally) })),
  );
  await tx.query(PUT_TALLIES, [JSON.stringify(totals)]);
}
