import type { BotLevel } from '../../matches/terms.js';
import type { Conditions, Pair } from '../deal.js';
import type { NamedDeck } from '../frozen-decks.js';

/** Enough for a card's worth to be known to about 6 points either way. */
const WEIGHED_SIDES_A_DECK = 180;

/** What a playtest is to play. The same plan gives the same report. */
export interface Plan extends Conditions {
  readonly decks: readonly NamedDeck[];
  /** One for each deck. NORMAL, unless stated. */
  readonly pilots?: readonly BotLevel[];
  /** In all. The pairings take turns. */
  readonly matches: number;
  /** False leaves out the cards' worths, which take most of the time. */
  readonly weighs?: boolean;
}

/** Places in `decks`: every deck against every other, or a single deck against itself. */
export function pairingsOf({ decks }: Pick<Plan, 'decks'>): Pair<number>[] {
  const places = [...decks.keys()];
  if (places.length === 1) return [[0, 0]];
  return places.flatMap((place) => places.slice(place + 1).map((other): Pair<number> => [place, other]));
}

/** The decks of the match with this number, which counts from 0. */
export function pairingOf(plan: Pick<Plan, 'decks'>, number: number): Pair<number> {
  const pairings = pairingsOf(plan);
  return pairings[number % pairings.length] as Pair<number>;
}

export function decksOf(plan: Pick<Plan, 'decks'>, number: number): Pair<NamedDeck> {
  return pairingOf(plan, number).map((place) => plan.decks[place]) as [NamedDeck, NamedDeck];
}

/** Whether a match is played again with each card blanked. Such rounds are spread out, so that progress is steady. */
export function isWeighed(plan: Plan, number: number): boolean {
  const share = Math.max((WEIGHED_SIDES_A_DECK * plan.decks.length) / (2 * plan.matches), 1 / 4);
  const round = Math.floor(number / pairingsOf(plan).length);
  return plan.weighs !== false && Math.ceil((round + 1) * share) > Math.ceil(round * share);
}
