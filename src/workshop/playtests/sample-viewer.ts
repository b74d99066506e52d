import { Injectable } from '@nestjs/common';
import { BOT_USERNAME } from '../../accounts/hosts.service.js';
import { BotHost } from '../../bots/bot-host.js';
import { asReleased } from '../../catalogue/cards/as-released.js';
import { bySeat, replay, type BySeat, type Deck, type Game } from '../../engine/index.js';
import type { Table } from '../../matches/api/table.shapes.js';
import { openEventsOf, openTableOf } from '../../matches/view/table.js';
import { Database } from '../../platform/database/database.js';
import { ApiError, notFound } from '../../platform/errors.js';
import { deal, seatsOf } from '../deal.js';
import { decksOf } from './plan.js';
import type { PlaytestSample } from './playtest.shapes.js';
import type { StoredSamples } from './samples.js';
import { planOf } from './stored-playtest.js';

@Injectable()
export class SampleViewer {
  constructor(
    private readonly database: Database,
    private readonly bot: BotHost,
  ) {}

  async sample(id: string, number: number): Promise<PlaytestSample> {
    const { game, names } = await this.replay(id, number);
    return { number, decks: [names.FIRST, names.SECOND], version: game.version, events: openEventsOf(game, names) };
  }

  async table(id: string, number: number, version: number): Promise<Table> {
    const { game, names } = await this.replay(id, number, version);
    if (game.version < version) throw new ApiError('BAD_USER_INPUT', `The sample ends at version ${game.version}.`);
    return openTableOf(game, { id: this.bot.id, username: BOT_USERNAME }, names);
  }

  private async replay(id: string, number: number, version?: number): Promise<{ game: Game; names: BySeat<string> }> {
    const row = await this.database.prisma.playtest.findUnique({ where: { id }, omit: { report: true } });
    const samples = row?.samples as StoredSamples | null | undefined;
    const moves = samples?.moves[number];
    if (!row || !moves) throw notFound('sample');

    const plan = { ...planOf(row), rulesVersion: samples.rulesVersion };
    const pair = decksOf(plan, number);
    const decks = pair.map(({ deck }): Deck => deck.map(({ card, count }) => ({ card: asReleased(card), count })));
    const start = deal(plan, decks as [Deck, Deck], number);
    const named = bySeat((seat) => pair[seat === seatsOf(start)[0] ? 0 : 1].name);
    const names = named.FIRST === named.SECOND ? { ...named, SECOND: `${named.SECOND} (2)` } : named;
    return { game: replay(start, moves.slice(0, version)), names };
  }
}
