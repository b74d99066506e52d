import { RULES_VERSION, type Move } from '../../engine/index.js';
import { pairingsOf, type Plan } from './plan.js';
import type { PlayedMatch } from './play-matches.js';

const SAMPLES_A_CARD = 2;
const MAX_SAMPLES = 60;

/** The moves of some matches of a playtest, by number. A stored format: a later bot would play them differently. */
export interface StoredSamples {
  readonly rulesVersion: number;
  readonly moves: Readonly<Record<number, readonly Move[]>>;
}

/** The first match of each pairing, and then those that show a card being played, or else drawn and not played. */
export function chooseSamples(plan: Plan, played: readonly PlayedMatch[]): StoredSamples {
  const chosen = new Set(played.slice(0, pairingsOf(plan).length));
  const candidates = played.filter(({ moves }) => moves !== null);
  const cards = plan.decks.flatMap(({ deck }) => deck.map(({ card }) => card));
  for (const { code } of cards.toSorted((a, b) => Number(!a.draft) - Number(!b.draft))) {
    const showing = matchesShowing(code, candidates);
    const best = [...showing.filter((match) => chosen.has(match)), ...showing.filter((match) => !chosen.has(match))];
    for (const match of best.slice(0, SAMPLES_A_CARD)) if (chosen.size < MAX_SAMPLES) chosen.add(match);
  }
  return {
    rulesVersion: RULES_VERSION,
    moves: Object.fromEntries([...chosen].map(({ number, moves }) => [number, moves ?? []])),
  };
}

/** Those in which a card was played or, if there are none, drawn. With `deck`, only by that deck. */
export function matchesShowing(code: string, matches: readonly PlayedMatch[], deck?: number): PlayedMatch[] {
  const where = (use: 'played' | 'drawn'): PlayedMatch[] =>
    matches.filter(({ sides }) => sides.some((side) => side.deck === (deck ?? side.deck) && side[use].includes(code)));
  const played = where('played');
  return played.length > 0 ? played : where('drawn');
}
