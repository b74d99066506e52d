import { forecastFor, PASS, play, Unforeseeable, type Game, type Seat } from '../../engine/index.js';
import { answerFromPlan, type PlanStep } from './orders.js';

export type ForecastEnd =
  'PROMPT' | 'STEP_REFUSED' | 'DRAW' | 'CHANCE' | 'HIDDEN_CARDS' | 'OPPONENT_CHOICE' | 'TURN_OVER' | 'MATCH_OVER';

export interface PlanForecast {
  /** The last state that could be worked out. */
  readonly game: Game;
  readonly stepsLeft: number;
  readonly end: ForecastEnd;
  readonly text: string;
}

/** Plays `steps` as a plan of `seat`'s would be played if the opponent only passed, knowing only what `seat` knows. */
export function forecastPlan(now: Game, seat: Seat, steps: PlanStep[]): PlanForecast {
  let game = forecastFor(now, seat);
  let plan = steps;
  const stop = (end: ForecastEnd, text: string): PlanForecast => ({ game, stepsLeft: plan.length, end, text });

  while (game.prompt) {
    if (game.turn !== now.turn) return stop('TURN_OVER', 'The turn ends, and a plan with it.');
    const { prompt } = game;
    const own = prompt.seat === seat;
    if (own && plan.length === 0) return stop('PROMPT', 'You would be asked this next.');
    if (!own && prompt.kind === 'FREE_MEMORY')
      return stop('OPPONENT_CHOICE', 'Your opponent would choose what to free.');
    if (!own && prompt.kind === 'CHOOSE') return stop('OPPONENT_CHOICE', 'Your opponent would have a choice to make.');

    const answer = own ? answerFromPlan(plan, prompt.kind) : { action: PASS, rest: plan };
    if (answer.action === null) return stop('STEP_REFUSED', answer.why);
    try {
      const outcome = play(game, { seat: prompt.seat, action: answer.action });
      if (!outcome.ok) return stop('STEP_REFUSED', outcome.refusal.message);
      game = outcome.game;
      plan = answer.rest;
    } catch (error) {
      if (!(error instanceof Unforeseeable)) throw error;
      plan = answer.rest;
      return stop(error.needs, error.message);
    }
  }
  return stop('MATCH_OVER', 'The match would be over.');
}
