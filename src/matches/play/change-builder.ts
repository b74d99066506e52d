import { viewOf, type Action, type Game, type Prompt, type Seat, type TakeBack } from '../../engine/index.js';
import { ApiError } from '../../platform/errors.js';
import { handOver } from '../clocks/clock.js';
import type { MatchChange, MatchRow } from '../match-row.js';
import type { BotRegistry } from './bot-registry.js';
import { finished } from './endings.js';
import { OrdersRunner } from './orders-runner.js';
import { mergeOrders, type NewOrders } from './orders.js';
import { takeBackFor } from './take-backs.js';

/** Builds the change that one commit makes to a match: a Host's action, and the automatic answers that follow it. */
export class ChangeBuilder {
  private readonly runner: OrdersRunner;
  private sentFrom: readonly number[];

  constructor(
    private readonly row: MatchRow,
    game: Game,
    private readonly now: Date,
  ) {
    this.runner = new OrdersRunner(game, row.orders, now);
    this.sentFrom = row.sentFrom;
  }

  /** Throws the engine's refusal. `orders` are for the prompts that follow the action. */
  addAction(seat: Seat, action: Action, orders?: NewOrders | null): this {
    this.request(seat, action);
    if (this.row.terms.takeBacks) this.sentFrom = [...this.sentFrom, this.row.version];
    if (orders) this.runner.orders[seat] = mergeOrders(this.runner.orders[seat], orders);
    return this;
  }

  addBotAction(seat: Seat, action: Action): this {
    const refusal = this.runner.apply(seat, action, 'BOT');
    if (refusal) throw new Error(`The bot's action was refused with ${refusal.code}.`);
    return this;
  }

  /** Answers prompts by standing orders and bots until a Host must think, and returns the whole change. */
  build(bots: BotRegistry): MatchChange {
    const { runner } = this;
    while (runner.game.prompt && this.autoAnswer(runner.game.prompt, bots));
    return this.change();
  }

  /** The whole change of a take-back, after which the Host is asked whatever their orders. */
  takeBack(seat: Seat): MatchChange {
    const action = takeBackFor(this.row, seat);
    if (typeof action === 'string') throw new ApiError('ILLEGAL_ACTION', action);
    this.request(seat, action);
    this.sentFrom = this.sentFrom.slice(0, -1);
    const change = this.change();
    return { ...change, row: { ...change.row, drawOffer: this.row.drawOffer } };
  }

  private request(seat: Seat, action: Action | TakeBack): void {
    const refusal = this.runner.apply(seat, action, 'REQUEST');
    if (refusal) throw new ApiError(refusal.code, refusal.message);
  }

  private change(): MatchChange {
    const { game, entries, orders } = this.runner;
    const asked = this.row.awaiting;
    const next = game.prompt?.seat;
    // Playing on declines the opponent's offer.
    const drawOffer = this.row.drawOffer === asked ? asked : null;
    const sentFrom = next === asked && entries.every(({ seat }) => seat === asked) ? this.sentFrom : [];
    let row: MatchRow = { ...this.row, version: game.version, orders, drawOffer, sentFrom };
    if (game.result) return { row: finished(row, game.result, this.now), entries, handedOver: false, game };

    const handedOver = next !== asked;
    // A bot's reply earns the increment too, though it is not logged as a hand-over.
    if (asked && next && (handedOver || entries.some(({ origin }) => origin === 'BOT'))) {
      row = handOver(row, asked, next, this.now);
    }
    return { row, entries, handedOver, game };
  }

  /** Returns false if the Host must be asked. */
  private autoAnswer(prompt: Prompt, bots: BotRegistry): boolean {
    const { seat } = prompt;
    const bot = bots.for(this.row.hosts[seat].id);
    if (bot === undefined) return this.runner.answer(prompt);
    const action = bot.answer(viewOf(this.runner.game, seat), this.row.terms.botLevel);
    return action !== null && this.runner.apply(seat, action, 'BOT') === null;
  }
}
