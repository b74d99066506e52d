import { opponentOf, PASS, play, SEATS } from '../../engine/index.js';
import type { Action, BySeat, Game, Prompt, Refusal, Seat, TakeBack } from '../../engine/index.js';
import type { LogEntry } from '../match-row.js';
import { answerFromPlan, isStoppedAt, type DropReason, type Orders } from './orders.js';
import { matchingReactions } from './reactions.js';

/** Reactions can answer every prompt, and would then play a whole match in one request. */
const MAX_REACTIONS_PLAYED = 200;

/** Plays actions and standing orders, in memory. A commit and a forecast both run on it, so they cannot disagree. */
export class OrdersRunner {
  readonly entries: LogEntry[] = [];
  readonly orders: BySeat<Orders>;
  private reactionsPlayed = 0;

  constructor(
    public game: Game,
    orders: BySeat<Orders>,
    private readonly now: Date,
  ) {
    this.orders = { ...orders };
  }

  /** Answers by the Host's reactions, or else by their other orders. Returns false if they must be asked. */
  answer(prompt: Prompt): boolean {
    return this.react(prompt) ?? this.answerWithoutReactions(prompt);
  }

  answerWithoutReactions(prompt: Prompt): boolean {
    const { seat, kind } = prompt;
    const { plan, stops } = this.orders[seat];
    if (kind === 'FREE_MEMORY' && plan.every(({ at }) => at !== kind) && this.freeInOrder(seat)) return true;
    if (plan.length > 0) {
      const planned = answerFromPlan(plan, kind);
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
    if (kind === 'FREE_MEMORY') return this.freeInOrder(seat);
    return !isStoppedAt(stops, this.game, prompt) && this.apply(seat, PASS, 'STOP') === null;
  }

  apply(seat: Seat, action: Action | TakeBack, origin: LogEntry['origin']): Refusal | null {
    const before = this.game;
    const outcome = play(this.game, { seat, action });
    if (!outcome.ok) return outcome.refusal;
    this.game = outcome.game;
    this.entries.push({ seat, action, origin });

    if ('takeBack' in action) {
      this.dropPlan(seat, 'TAKEN_BACK', 'You took an action back.');
      this.restorePlan(opponentOf(seat), action.takeBack.to);
    } else if (!onlyPasses(before, action, this.game)) {
      this.dropPlan(opponentOf(seat), 'OPPONENT_ACTED', 'Your opponent did something other than pass.');
    }
    if (this.game.turn !== before.turn) for (const each of SEATS) this.dropPlan(each, 'TURN_ENDED', 'The turn ended.');
    return null;
  }

  /** True if a reaction was played, false if the Host must be asked, and null if no reaction applies. */
  private react(prompt: Prompt): boolean | null {
    const { seat } = prompt;
    for (const { action } of matchingReactions(this.orders[seat].reactions ?? [], this.game, prompt)) {
      if (!action || this.reactionsPlayed >= MAX_REACTIONS_PLAYED) {
        this.dropPlan(seat, 'UNPLANNED_PROMPT', 'One of your reactions has you asked.');
        return false;
      }
      if (this.apply(seat, action, 'PLAN') === null) {
        this.reactionsPlayed += 1;
        return true;
      }
    }
    return null;
  }

  private freeInOrder(seat: Seat): boolean {
    const viruses = this.game.sides[seat].desktop.filter(({ card }) => card.kind === 'VIRUS');
    const virus = this.orders[seat].freeOrder?.find((ref) => viruses.some((each) => each.ref === ref));
    return virus !== undefined && this.apply(seat, { free: { virus } }, 'PLAN') === null;
  }

  private dropPlan(seat: Seat, reason: DropReason, text: string, steps = this.orders[seat].plan): void {
    if (steps.length === 0) return;
    const droppedPlan = { version: this.game.version, at: this.now.toISOString(), reason, text, steps };
    this.orders[seat] = { ...this.orders[seat], plan: [], droppedPlan };
  }

  /** Gives back a plan that an action after `version` dropped. Setting a new plan has cleared `droppedPlan`. */
  private restorePlan(seat: Seat, version: number): void {
    const { droppedPlan } = this.orders[seat];
    if (droppedPlan && droppedPlan.version > version) {
      this.orders[seat] = { ...this.orders[seat], plan: droppedPlan.steps, droppedPlan: null };
    }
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
