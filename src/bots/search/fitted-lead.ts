import { opponentOf, UNKNOWN_CARD, type CardKind, type Game, type Seat } from '../../engine/index.js';
import { sum } from '../bot/ranking.js';
import { leadOf, type Lead } from '../bot/rollout.js';
import { damageFrom } from '../bot/worth.js';

/** For each card, and for each point of its Memory. */
type PerCard = readonly [each: number, perMemory: number];

/** What to add to the normal bot's score of a side, in System Points. None of it names a card. */
export interface Corrections {
  readonly systemPoint: number;
  readonly desktop: Record<Exclude<CardKind, 'INPUT'>, PerCard>;
  readonly hand: Record<CardKind, PerCard>;
  /** For each point of Critical Damage that an Input in the Hand could deal. */
  readonly heldDamage: number;
}

export function correctedLead(corrections: Corrections): Lead {
  return (game, seat) =>
    leadOf(game, seat) + correctionOf(game, seat, corrections) - correctionOf(game, opponentOf(seat), corrections);
}

function correctionOf({ sides }: Game, seat: Seat, { systemPoint, desktop, hand, heldDamage }: Corrections): number {
  const side = sides[seat];
  const of = ([each, perMemory]: PerCard, memory: number): number => each + perMemory * memory;
  return (
    systemPoint * side.systemPoints +
    sum(side.desktop, ({ card }) => of(card.kind === 'VIRUS' ? desktop.VIRUS : desktop.ANTI_VIRUS, card.memory)) +
    sum(side.hand, ({ card }) => (card === UNKNOWN_CARD ? 0 : of(hand[card.kind], card.memory) + heldDamage * damageFrom(card, null, 'DEAL_DAMAGE')))
  );
}
