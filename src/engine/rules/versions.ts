import type { Card } from '../cards/card.js';
import { isFirstLanguage } from '../cards/first-language.js';

/** What differs from one version of the rules to the next. Every game carries those that it started under. */
export interface Rules {
  readonly version: number;
  readonly openingHand: number;
  /** No attack may be declared before this turn. */
  readonly firstTurnToAttack: number;
  /**
   * After this many steps of Processes with no prompt that a Host had to answer themselves, nothing more is passed for
   * either. Otherwise one action could play a hundred busy turns between two Hosts with empty Hands.
   */
  readonly maxStepsUnasked: number | null;
}

/*
 * A released version never changes, or stored matches would replay differently. To change a rule, make it a field of
 * `Rules`, give the old versions its present value, and add a version that overrides it.
 */
const VERSION_1: Rules = { version: 1, openingHand: 5, firstTurnToAttack: 2, maxStepsUnasked: null };

/** Adds to what cards can say, and lets a format handicap the first seat. */
const VERSION_2: Rules = { ...VERSION_1, version: 2, maxStepsUnasked: 500 };

const ALL_RULES: readonly Rules[] = [VERSION_1, VERSION_2];

/** The newest version. */
export const RULES_VERSION = VERSION_2.version;

/** The oldest version that can play such a match, so that a checker which knows no later one still reads the record. */
export function rulesVersionFor(cards: readonly Card[], firstSeatHandicap = 0): number {
  return (firstSeatHandicap === 0 && cards.every(isFirstLanguage) ? VERSION_1 : VERSION_2).version;
}

export function isKnownRulesVersion(version: number): boolean {
  return ALL_RULES.some((rules) => rules.version === version);
}

export function rulesOf(version: number): Rules {
  const rules = ALL_RULES.find((known) => known.version === version);
  if (rules === undefined) throw new Error(`Rules version ${version} is not known.`);
  return rules;
}
