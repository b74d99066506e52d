import { opponentOf, UNKNOWN_CARD, type CardKind, type Game, type Seat } from '../../engine/index.js';
import { sum } from '../bot/ranking.js';
import { leadOf, type Lead } from '../bot/rollout.js';
import { damageFrom } from '../bot/worth.js';

type PerCard = readonly [each: number, perMemory: number];

/** A linear score of a position. No weight names a card: what a text does comes in through `normalLead`. */
interface Weights {
  readonly normalLead: number;
  readonly systemPoint: number;
  readonly desktop: Record<Exclude<CardKind, 'INPUT'>, PerCard>;
  readonly hand: Record<CardKind, PerCard>;
  /** For each point of Critical Damage that an Input in the Hand could deal. */
  readonly heldDamage: number;
}

/**
 * For choosing between actions. Tuned by SPSA for the most wins against the normal bot, over 56,000 matches with the
 * starter decks. It holds Inputs for longer than that bot, and gives up fewer System Points to keep an Anti-Virus.
 */
export const tunedLead = leadBy({
  normalLead: 1,
  systemPoint: 0.72,
  desktop: { VIRUS: [0.5, -0.06], ANTI_VIRUS: [-0.93, 0.16] },
  hand: { VIRUS: [0.39, 0.08], ANTI_VIRUS: [-1.59, -0.17], INPUT: [0.88, 0.15] },
  heldDamage: 0.36,
});

/** A logistic regression of the result on the position at the start of each turn, in 12,000 matches of the normal bot. */
const logOdds = leadBy({
  normalLead: 0.033,
  systemPoint: 0.38,
  desktop: { VIRUS: [-0.08, 0.18], ANTI_VIRUS: [0.04, 0.01] },
  hand: { VIRUS: [-0.055, 0.075], ANTI_VIRUS: [0.24, -0.06], INPUT: [0.16, 0] },
  heldDamage: 0.1,
});
const TO_MOVE = 0.26;

/** How likely `seat` is to win from the start of a turn. */
export function chanceIn(game: Game, seat: Seat): number {
  if (game.result) return Number(game.result.winner === seat);
  return 1 / (1 + Math.exp(-logOdds(game, seat) - (game.turnSeat === seat ? TO_MOVE : -TO_MOVE)));
}

function leadBy(weights: Weights): Lead {
  return (game, seat) =>
    weights.normalLead * leadOf(game, seat) + scoreOf(game, seat, weights) - scoreOf(game, opponentOf(seat), weights);
}

function scoreOf({ sides }: Game, seat: Seat, { systemPoint, desktop, hand, heldDamage }: Weights): number {
  const side = sides[seat];
  const weigh = ([each, perMemory]: PerCard, memory: number): number => each + perMemory * memory;
  return (
    systemPoint * side.systemPoints +
    sum(side.desktop, ({ card }) => weigh(card.kind === 'VIRUS' ? desktop.VIRUS : desktop.ANTI_VIRUS, card.memory)) +
    sum(side.hand, ({ card }) =>
      card === UNKNOWN_CARD
        ? 0
        : weigh(hand[card.kind], card.memory) + heldDamage * damageFrom(card, null, 'DEAL_DAMAGE'),
    )
  );
}
