import { Injectable, type OnModuleInit } from '@nestjs/common';
import { randomInt } from 'node:crypto';
import { BOT_USERNAME, HOST_FIELDS } from '../accounts/hosts.service.js';
import { deckProblemsIn } from '../catalogue/formats/deck-problems.js';
import type { Release } from '../catalogue/releases/release.js';
import type { DeckList } from '../decks/deck-list.js';
import { BotRegistry } from '../matches/play/bot-registry.js';
import { Database } from '../platform/database/database.js';
import { Time } from '../platform/time/time.js';
import { chooseAction } from './bot/index.js';

/** The account `bot`, which nobody can sign in to and the server plays for. */
@Injectable()
export class BotHost implements OnModuleInit {
  id = '';

  constructor(
    private readonly database: Database,
    private readonly bots: BotRegistry,
    private readonly time: Time,
  ) {}

  async onModuleInit(): Promise<void> {
    const { account } = this.database.prisma;
    const data = { username: BOT_USERNAME, usernameKey: BOT_USERNAME, roles: [], createdAt: this.time.now() };
    await account.createMany({ data, skipDuplicates: true });
    this.id = (await account.findUniqueOrThrow({ where: { usernameKey: BOT_USERNAME }, select: HOST_FIELDS })).id;
    this.bots.register(this.id, chooseAction);
  }

  /** A random starter deck that the format allows or, if it allows none, the challenger's own list. */
  deckAgainst(challengers: DeckList, release: Release, format: string): DeckList {
    const allowed = release.starterDecks.filter((deck) => deckProblemsIn(deck, release, format).length === 0);
    const { name, entries } = allowed[randomInt(allowed.length || 1)] ?? challengers;
    return { name, entries };
  }
}
