import { opponentOf, PASS, play, SEATS, viewOf } from '../../engine/index.js';
import type { Action, BySeat, Game, Prompt, Refusal, Seat } from '../../engine/index.js';
import { ApiError } from '../../platform/errors.js';
import { handOver } from '../clocks/clock.js';
import type { MatchChange, LogEntry, MatchRow } from '../match-row.js';
import type { BotRegistry } from './bot-registry.js';
import { finished } from './endings.js';
import { answerFromPlan, isStoppedAt, mergeOrders, type DropReason, type NewOrders, type Orders } from './orders.js';

/** Builds the change that one commit makes to a match: a Host's action, and the automatic answers that follow it. */
export class ChangeBuilder {
  private readonly entries: LogEntry[] = [];
  private readonly orders: BySeat<Orders>;

  constructor(
    private readonly row: MatchRow,
    private game: Game,
    private readonly now: Date,
  ) {
    this.orders = { ...row.orders };
  }

  /** Throws the engine's refusal. `orders` are for the prompts that follow the action. */
  addAction(seat: Seat, action: Action, orders?: NewOrders | null): this {
    const refusal = this.apply(seat, action, 'REQUEST');
    if (refusal) throw new ApiError(refusal.code, refusal.message);
    if (orders) this.orders[seat] = mergeOrders(this.orders[seat], orders);
    return this;
  }

  addBotAction(seat: Seat, action: Action): this {
    const refusal = this.apply(seat, action, 'BOT');
    if (refusal) throw new Error(`The bot's action was refused with ${refusal.code}.`);
    return this;
  }

  /** Answers prompts by standing orders and bots until a Host must think, and returns the whole change. */
  build(bots: BotRegistry): MatchChange {
    while (this.game.prompt && this.autoAnswer(this.game.prompt, bots));

    const { game, entries } = this;
    const asked = this.row.awaiting;
    // Playing on declines the opponent's offer.
    const drawOffer = this.row.drawOffer === asked ? asked : null;
    let row: MatchRow = { ...this.row, version: game.version, orders: this.orders, drawOffer };
    if (game.result) return { row: finished(row, game.result, this.now), entries, handedOver: false, game };

    const next = game.prompt?.seat;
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
    if (bot) {
      const action = bot.answer(viewOf(this.game, seat), this.row.terms.botLevel);
      return action !== null && this.apply(seat, action, 'BOT') === null;
    }

    const { plan, stops } = this.orders[seat];
    if (plan.length > 0) {
      const planned = answerFromPlan(plan, prompt.kind);
      if (planned.action === null) {
        this.dropPlan(seat, 'UNPLANNED_PROMPT', planned.why);
        if (planned.wanted) return false;
      } else {
        this.orders[seat] = { ...this.orders[seat], plan: planned.rest };
        const refusal = this.apply(seat, planned.action, 'PLAN');
        if (refusal === null) return true;
        this.dropPlan(seat, 'ILLEGAL_ACTION', refusal.message, plan);
      }
    }
    return !isStoppedAt(stops, this.game, prompt) && this.apply(seat, PASS, 'STOP') === null;
  }

  private apply(seat: Seat, action: Action, origin: LogEntry['origin']): Refusal | null {
    const before = this.game;
    const outcome = play(this.game, { seat, action });
    if (!outcome.ok) return outcome.refusal;
    this.game = outcome.game;
    this.entries.push({ seat, action, origin });

    if (!onlyPasses(before, action, this.game)) {
      this.dropPlan(opponentOf(seat), 'OPPONENT_ACTED', 'Your opponent did something other than pass.');
    }
    if (this.game.turn !== before.turn) for (const each of SEATS) this.dropPlan(each, 'TURN_ENDED', 'The turn ended.');
    return null;
  }

  private dropPlan(seat: Seat, reason: DropReason, text: string, steps = this.orders[seat].plan): void {
    if (steps.length === 0) return;
    const droppedPlan = { version: this.game.version, at: this.now.toISOString(), reason, text, steps };
    this.orders[seat] = { stops: this.orders[seat].stops, plan: [], droppedPlan };
  }
}

/**
 * Freeing Memory counts as a pass. A pass that takes the first choice does not, or a plan would tell its Host whether
 * the opponent had passed; nor does one after which Viruses must attack.
 */
function onlyPasses(before: Game, action: Action, after: Game): boolean {
  if (!('pass' in action)) return 'free' in action;
  const kind = before.prompt?.kind;
  const attacked = (): boolean =>
    after.events.slice(before.events.length).some(({ happening }) => happening.type === 'ATTACKED');
  return kind !== 'CHOOSE' && !(kind === 'ATTACK' && attacked());
}
