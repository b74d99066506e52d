import { isWindow, PASS, type Action, type Game, type Prompt, type PromptKind, type Ref } from '../../engine/index.js';
import type { Reaction } from './reactions.js';

export const STOPS = [
  'OWN_DRAW',
  'OWN_DAMAGE',
  'OWN_END',
  'OPPONENT_DRAW',
  'OPPONENT_DAMAGE',
  'OPPONENT_END',
  'RESPOND',
] as const;
export type Stop = (typeof STOPS)[number];

/** With these, a Host blocks, draws, uploads and attacks in one visit. */
export const DEFAULT_STOPS: Stop[] = ['OWN_DRAW', 'OPPONENT_DAMAGE', 'RESPOND'];

export interface PlanStep {
  readonly at: PromptKind;
  readonly action: Action;
}

export type DropReason = 'UNPLANNED_PROMPT' | 'ILLEGAL_ACTION' | 'OPPONENT_ACTED' | 'TURN_ENDED' | 'TAKEN_BACK';

export interface DroppedPlan {
  readonly version: number;
  /** RFC 3339. */
  readonly at: string;
  readonly reason: DropReason;
  readonly text: string;
  readonly steps: PlanStep[];
}

/** One Host's private standing orders. The match row stores them as JSON, so their shape is a stored format. */
export interface Orders {
  readonly stops: Stop[];
  readonly plan: PlanStep[];
  readonly droppedPlan: DroppedPlan | null;
  readonly reactions?: Reaction[];
  readonly freeOrder?: Ref[];
}

/** A field left out stays as it is. */
export interface NewOrders {
  readonly stops?: Stop[] | null;
  readonly plan?: PlanStep[] | null;
  readonly reactions?: Reaction[] | null;
  readonly freeOrder?: Ref[] | null;
}

export function mergeOrders(orders: Orders, { stops, plan, reactions, freeOrder }: NewOrders): Orders {
  return {
    stops: stops ? distinctStops(stops) : orders.stops,
    plan: plan ?? orders.plan,
    droppedPlan: plan ? null : orders.droppedPlan,
    reactions: reactions ?? orders.reactions,
    freeOrder: freeOrder ?? orders.freeOrder,
  };
}

export function distinctStops(stops: readonly Stop[]): Stop[] {
  return STOPS.filter((stop) => stops.includes(stop));
}

/** Whether a Host with these stops is asked. Only windows and responses can be passed for them. */
export function isStoppedAt(stops: readonly Stop[], game: Game, { seat, kind }: Prompt): boolean {
  if (isWindow(kind)) return stops.includes(`${seat === game.turnSeat ? 'OWN' : 'OPPONENT'}_${kind}`);
  return kind !== 'RESPOND' || stops.includes('RESPOND');
}

/** Each follows "asked". */
const ASKED: Record<PromptKind, string> = {
  DRAW: 'after the draw',
  UPLOAD: 'to upload',
  ATTACK: 'to attack',
  BLOCK: 'to block',
  DAMAGE: 'before the damage',
  END: 'at the end of the turn',
  RESPOND: 'to respond',
  FREE_MEMORY: 'to free Memory',
  CHOOSE: 'to choose',
};

export type PlanAnswer =
  | { readonly action: Action; readonly rest: PlanStep[] }
  | { readonly action: null; readonly why: string; readonly wanted: boolean };

/** What a plan with steps left says to a prompt. `wanted` is whether it meant to act at such a prompt later. */
export function answerFromPlan(plan: PlanStep[], kind: PromptKind): PlanAnswer {
  const place = plan.findIndex((step) => step.at === kind);
  const step = plan[place];
  if (step === undefined) {
    if (isWindow(kind)) return { action: PASS, rest: plan };
    return { action: null, why: `The plan has no step for when you are asked ${ASKED[kind]}.`, wanted: false };
  }

  const waiting = plan.slice(0, place).find(({ action }) => !('pass' in action));
  if (waiting === undefined) return { action: step.action, rest: plan.slice(place + 1) };
  // Passing on would forfeit this step for the sake of one whose prompt never came.
  if (isWindow(kind) && 'pass' in step.action) return { action: PASS, rest: plan };
  return {
    action: null,
    why: `The plan waits for you to be asked ${ASKED[waiting.at]}, but first you are asked ${ASKED[kind]}.`,
    wanted: true,
  };
}
