import type { Deck } from '../../engine/index.js';
import { rounded, winRateOf, type WinRate } from './win-rate.js';

export interface NamedDeck {
  readonly name: string;
  readonly deck: Deck;
}

export type Pairing = readonly [NamedDeck, NamedDeck];

/** How one side of a match did. */
export interface SideResult {
  readonly won: boolean;
  /** The codes of the cards that it drew or fetched to its Hand, opening Hand included. */
  readonly drawn: readonly string[];
}

export interface PlayedMatch {
  readonly pairing: Pairing;
  readonly turns: number;
  readonly firstSeatWon: boolean;
  /** In the order of the pairing. */
  readonly sides: readonly [SideResult, SideResult];
}

export interface MatchLengths {
  readonly mean: number;
  readonly median: number;
  /** Shortest first; lengths that never came up are left out. */
  readonly histogram: { readonly turns: number; readonly matches: number }[];
}

/** Plain JSON. Between bots no match is drawn. */
export interface PlaytestReport {
  readonly matches: number;
  /** In the order given. A deck that plays itself is counted from one side of the table only. */
  readonly decks: { readonly name: string; readonly winRate: WinRate }[];
  /** The win rate of `deck` against `opponent`. */
  readonly pairings: { readonly deck: string; readonly opponent: string; readonly winRate: WinRate }[];
  readonly firstSeat: WinRate;
  readonly turns: MatchLengths;
  /** By code. Each side of a match that drew at least one copy counts once. */
  readonly cards: { readonly code: string; readonly name: string; readonly winRateWhenDrawn: WinRate }[];
}

export function buildReport(
  decks: readonly NamedDeck[],
  pairings: readonly Pairing[],
  played: readonly PlayedMatch[],
): PlaytestReport {
  return {
    matches: played.length,
    decks: decks.map((deck) => ({
      name: deck.name,
      winRate: winRateOf(played.flatMap(({ pairing, sides }) => sides[pairing.indexOf(deck)]?.won ?? [])),
    })),
    pairings: pairings.map((pairing) => ({
      deck: pairing[0].name,
      opponent: pairing[1].name,
      winRate: winRateOf(played.filter((match) => match.pairing === pairing).map(({ sides }) => sides[0].won)),
    })),
    firstSeat: winRateOf(played.map(({ firstSeatWon }) => firstSeatWon)),
    turns: lengthsOf(played.map(({ turns }) => turns)),
    cards: cardsIn(decks, played),
  };
}

function lengthsOf(turns: readonly number[]): MatchLengths {
  const sorted = turns.toSorted((a, b) => a - b);
  const mean = (lengths: number[]): number => lengths.reduce((total, length) => total + length, 0) / lengths.length;
  return {
    mean: rounded(mean(sorted)),
    median: mean(sorted.slice(Math.floor((sorted.length - 1) / 2), Math.floor(sorted.length / 2) + 1)),
    histogram: [...new Set(sorted)].map((length) => ({
      turns: length,
      matches: sorted.lastIndexOf(length) - sorted.indexOf(length) + 1,
    })),
  };
}

function cardsIn(decks: readonly NamedDeck[], played: readonly PlayedMatch[]): PlaytestReport['cards'] {
  const cards = decks.flatMap(({ deck }) => deck.map(({ card }) => card));
  const tallies = new Map(cards.map(({ code, name }) => [code, { name, results: new Array<boolean>() }]));
  for (const { won, drawn } of played.flatMap(({ sides }) => sides)) {
    for (const code of drawn) tallies.get(code)?.results.push(won);
  }
  return [...tallies]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([code, { name, results }]) => ({ code, name, winRateWhenDrawn: winRateOf(results) }));
}
