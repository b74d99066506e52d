import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { randomInt } from 'node:crypto';
import { BOT_USERNAME, HOST_FIELDS } from '../accounts/hosts.service.js';
import { deckProblemsIn } from '../catalogue/formats/deck-problems.js';
import type { Release } from '../catalogue/releases/release.js';
import type { DeckList } from '../decks/deck-list.js';
import type { Action, Deductions, View } from '../engine/index.js';
import { type Bot, BotRegistry } from '../matches/play/bot-registry.js';
import type { BotLevel } from '../matches/terms.js';
import { threadPool } from '../platform/background/thread-pool.js';
import { Database } from '../platform/database/database.js';
import { Log } from '../platform/log.js';
import { MINUTE } from '../platform/time/durations.js';
import { Time } from '../platform/time/time.js';
import { PLAYERS } from './levels.js';
import type { Question } from './search/search-thread.js';

const MAX_THINKING = MINUTE;

/** The account `bot`, which nobody can sign in to and the server plays for. */
@Injectable()
export class BotHost implements Bot, OnModuleInit, OnModuleDestroy {
  id = '';
  private readonly threads = threadPool<Question, Action>(new URL('search/search-thread.js', import.meta.url));
  private stopping = false;

  constructor(
    private readonly database: Database,
    private readonly bots: BotRegistry,
    private readonly time: Time,
    private readonly log: Log,
  ) {}

  async onModuleInit(): Promise<void> {
    const { account } = this.database.prisma;
    const data = { username: BOT_USERNAME, usernameKey: BOT_USERNAME, roles: [], createdAt: this.time.now() };
    await account.createMany({ data, skipDuplicates: true });
    this.id = (await account.findUniqueOrThrow({ where: { usernameKey: BOT_USERNAME }, select: HOST_FIELDS })).id;
    this.bots.register(this.id, this);
  }

  onModuleDestroy(): Promise<void> {
    this.stopping = true;
    return this.threads.destroy();
  }

  answer(view: View, level: BotLevel = 'NORMAL'): Action | null {
    return level === 'HARD' ? null : PLAYERS[level](view);
  }

  /** A search that fails must not stall the match, so the normal bot then answers. */
  async think(view: View, deductions: Deductions): Promise<Action | null> {
    try {
      return await this.threads.run({ view, deductions }, { signal: AbortSignal.timeout(MAX_THINKING) });
    } catch (err) {
      if (this.stopping) return null;
      this.log.warn({ err }, 'The hard bot could not search, and played as the normal one');
      return PLAYERS.NORMAL(view);
    }
  }

  /** A random starter deck that the format allows or, if it allows none, the challenger's own list. */
  deckAgainst(challengers: DeckList, release: Release, format: string): DeckList {
    const allowed = release.starterDecks.filter((deck) => deckProblemsIn(deck, release, format).length === 0);
    const { name, entries } = allowed[randomInt(allowed.length || 1)] ?? challengers;
    return { name, entries };
  }
}
