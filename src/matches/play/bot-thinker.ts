import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { deductionsOf, viewOf } from '../../engine/index.js';
import { PeriodicTask } from '../../platform/background/periodic-task.js';
import { Database } from '../../platform/database/database.js';
import { Log } from '../../platform/log.js';
import { SECOND } from '../../platform/time/durations.js';
import { isBotAsked } from '../clocks/clock.js';
import { MatchLog } from '../log/match-log.js';
import { MatchWriter } from '../log/match-writer.js';
import { Replayer } from '../log/replayer.js';
import type { MatchRow } from '../match-row.js';
import { BotRegistry } from './bot-registry.js';
import { ChangeBuilder } from './change-builder.js';

const LOOK_EVERY = 5 * SECOND;
/** Other matches wait in the database. */
const MAX_AT_ONCE = 32;

/**
 * Moves for a bot that thinks outside the commit. The match row, which says that the bot is asked, is the only record
 * of the work. So any server takes it up after a crash, and if two do, the optimistic lock lets one move in.
 */
@Injectable()
export class BotThinker implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly task: PeriodicTask;
  private readonly thinking = new Set<string>();
  private stopping = false;

  constructor(
    private readonly database: Database,
    private readonly matches: MatchLog,
    private readonly replayer: Replayer,
    private readonly writer: MatchWriter,
    private readonly bots: BotRegistry,
    private readonly log: Log,
  ) {
    this.task = new PeriodicTask('bot moves', LOOK_EVERY, () => this.takeUpWaiting(), log);
    writer.onCommitted((row) => {
      if (isBotAsked(row)) this.takeUp(row.id);
    });
  }

  onApplicationBootstrap(): void {
    this.task.start().wake();
  }

  onModuleDestroy(): Promise<void> {
    this.stopping = true;
    return this.task.stop();
  }

  private async takeUpWaiting(): Promise<void> {
    const bot = { in: this.bots.hostIds() };
    const waiting = await this.database.prisma.match.findMany({
      where: {
        status: 'ACTIVE',
        OR: [
          { firstId: bot, awaiting: 'FIRST' },
          { secondId: bot, awaiting: 'SECOND' },
        ],
      },
      orderBy: { clockRunsFrom: 'asc' },
      select: { id: true },
      take: MAX_AT_ONCE,
    });
    for (const { id } of waiting) this.takeUp(id);
  }

  private takeUp(matchId: string): void {
    if (this.stopping || this.thinking.has(matchId) || this.thinking.size >= MAX_AT_ONCE) return;
    this.thinking.add(matchId);
    void this.playWhileAsked(matchId)
      .catch((err: unknown) => {
        if (!this.stopping) this.log.warn({ err, matchId }, 'The bot could not move, and will try again');
      })
      .finally(() => this.thinking.delete(matchId));
  }

  private async playWhileAsked(matchId: string): Promise<void> {
    let row = await this.matches.read(matchId);
    while (row && isBotAsked(row)) row = await this.move(row);
  }

  /** Returns the row as it then is, or null if the bot did not answer. */
  private async move(asked: MatchRow): Promise<MatchRow | null> {
    const game = await this.replayer.gameAt(asked);
    const seat = asked.awaiting;
    const action =
      seat && (await this.bots.for(asked.hosts[seat].id)?.think(viewOf(game, seat), deductionsOf(game, seat)));
    if (!action) return null;
    const { row } = await this.writer.change(asked.id, (latest, now) =>
      latest.version === asked.version
        ? new ChangeBuilder(latest, game, now).addBotAction(seat, action).build(this.bots)
        : null,
    );
    return row;
  }
}
