import { bySeat, forecastFor, PASS, Unforeseeable, type Game, type Seat } from '../../engine/index.js';
import { OrdersRunner } from './orders-runner.js';
import { STOPS, type Orders, type PlanStep } from './orders.js';

export type ForecastEnd =
  'PROMPT' | 'STEP_REFUSED' | 'DRAW' | 'CHANCE' | 'HIDDEN_CARDS' | 'OPPONENT_CHOICE' | 'TURN_OVER' | 'MATCH_OVER';

export interface PlanForecast {
  /** The last state that could be worked out. */
  readonly game: Game;
  readonly stepsLeft: number;
  readonly end: ForecastEnd;
  readonly text: string;
}

type Standing = Pick<Orders, 'reactions' | 'freeOrder'>;

const ALWAYS_ASK: Orders = { stops: [...STOPS], plan: [], droppedPlan: null };

/**
 * Plays `steps` as a plan of `seat`'s would be played beside their other orders if the opponent only passed, knowing
 * only what `seat` knows.
 */
export function forecastPlan(now: Game, seat: Seat, steps: PlanStep[], standing: Standing = {}): PlanForecast {
  const own = { ...ALWAYS_ASK, plan: steps, reactions: standing.reactions, freeOrder: standing.freeOrder };
  const orders = bySeat((each) => (each === seat ? own : ALWAYS_ASK));
  const runner = new OrdersRunner(forecastFor(now, seat), orders, new Date(0));
  const stop = (end: ForecastEnd, text: string): PlanForecast => {
    const { plan, droppedPlan } = runner.orders[seat];
    return { game: runner.game, stepsLeft: (droppedPlan?.steps ?? plan).length, end, text };
  };

  try {
    for (let { prompt } = runner.game; prompt !== null; { prompt } = runner.game) {
      if (runner.game.turn !== now.turn) return stop('TURN_OVER', 'The turn ends, and a plan with it.');
      if (prompt.seat !== seat) {
        if (prompt.kind === 'FREE_MEMORY') return stop('OPPONENT_CHOICE', 'Your opponent would choose what to free.');
        if (prompt.kind === 'CHOOSE') return stop('OPPONENT_CHOICE', 'Your opponent would have a choice to make.');
        runner.apply(prompt.seat, PASS, 'STOP');
        continue;
      }
      // The prompt at hand is the Host's own to answer: orders apply from the next one on.
      const isAtHand = runner.entries.length === 0;
      if (isAtHand ? steps.length > 0 && runner.answerWithoutReactions(prompt) : runner.answer(prompt)) continue;
      const { droppedPlan } = runner.orders[seat];
      return droppedPlan ? stop('STEP_REFUSED', droppedPlan.text) : stop('PROMPT', 'You would be asked this next.');
    }
  } catch (error) {
    if (error instanceof Unforeseeable) return stop(error.needs, error.message);
    throw error;
  }
  return stop('MATCH_OVER', 'The match would be over.');
}
