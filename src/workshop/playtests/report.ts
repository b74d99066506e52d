import { sum } from '../../bots/bot/ranking.js';
import { groupBy } from '../../platform/collections.js';
import type { FrozenCard } from '../frozen-decks.js';
import { pairedPoints, rounded, winRateOf } from '../win-rate.js';
import { decksOf, pairingsOf, type Plan } from './plan.js';
import type { PlayedMatch, PlayedSide, Weighing } from './play-matches.js';
import type { CardShowing, PlaytestReport } from './report.shapes.js';
import { matchesShowing, type StoredSamples } from './samples.js';

const SAMPLES_LISTED = 3;

export function buildReport(plan: Plan, played: readonly PlayedMatch[], { moves }: StoredSamples): PlaytestReport {
  const pairings = pairingsOf(plan);
  const samples = played.filter(({ number }) => number in moves);
  const sides = played.flatMap((match) => match.sides);
  const cardsOf = (deck?: number): CardShowing[] => {
    const decks = plan.decks.filter((_, place) => place === (deck ?? place));
    const cards = new Map(decks.flatMap((each) => each.deck.map(({ card }) => [card.code, card])));
    const showingOf = showingsIn(sides.filter((side) => side.deck === (deck ?? side.deck)));
    return [...cards.values()]
      .sort((a, b) => (a.code < b.code ? -1 : 1))
      .map((card) => ({
        ...showingOf(card),
        samples: matchesShowing(card.code, samples, deck)
          .slice(0, SAMPLES_LISTED)
          .map(({ number }) => number),
      }));
  };

  return {
    matches: played.length,
    decks: plan.decks.map(({ name }, place) => ({
      name,
      winRate: winRateOf(played.flatMap((match) => match.sides.find(({ deck }) => deck === place)?.won ?? [])),
      cards: cardsOf(place),
    })),
    pairings: pairings.map((_, place) => ({
      ...namesIn(plan, place),
      winRate: winRateOf(
        played.filter(({ number }) => number % pairings.length === place).map((match) => match.sides[0].won),
      ),
    })),
    firstSeat: winRateOf(played.map(({ firstSeatWon }) => firstSeatWon)),
    turns: lengthsOf(played.map(({ turns }) => turns)),
    handOvers: rounded(handOversATurn(played)),
    cards: cardsOf(),
    samples: samples.map(({ number, turns, sides: [{ won }] }) => ({ number, ...namesIn(plan, number), won, turns })),
  };
}

function namesIn(plan: Plan, number: number): { deck: string; opponent: string } {
  const [deck, opponent] = decksOf(plan, number);
  return { deck: deck.name, opponent: opponent.name };
}

function showingsIn(sides: readonly PlayedSide[]): (card: FrozenCard) => Omit<CardShowing, 'samples'> {
  const weighed = groupBy(
    sides.flatMap(({ weighings }) => weighings),
    ({ code }) => code,
  );
  const drew = groupBy(
    sides.flatMap((side) => side.drawn.map((code) => ({ code, side }))),
    ({ code }) => code,
  );
  const plays = groupBy(
    sides.flatMap(({ played }) => played),
    (code) => code,
  );

  return ({ code, name, draft = false }) => {
    const holders = (drew.get(code) ?? []).map(({ side }) => side);
    const weighings = weighed.get(code);
    return {
      code,
      name,
      draft,
      worth: weighings
        ? pairedPoints(weighings.map((each) => Number(each.withCard.won) - Number(each.withBlank.won)))
        : null,
      handOvers: weighings ? handOversAdded(weighings) : null,
      winRateWhenDrawn: winRateOf(holders.map(({ won }) => won)),
      timesPlayed: plays.get(code)?.length ?? 0,
      playedWhenDrawn:
        holders.length > 0
          ? rounded(sum(holders, ({ played }) => Number(played.includes(code))) / holders.length)
          : null,
    };
  };
}

function handOversAdded(weighings: readonly Weighing[]): number {
  const rate = (side: 'withCard' | 'withBlank'): number => handOversATurn(weighings.map((each) => each[side]));
  return rounded(rate('withCard') - rate('withBlank'));
}

function handOversATurn(matches: readonly { handOvers: number; turns: number }[]): number {
  return sum(matches, ({ handOvers }) => handOvers) / sum(matches, ({ turns }) => turns);
}

function lengthsOf(turns: readonly number[]): PlaytestReport['turns'] {
  const sorted = turns.toSorted((a, b) => a - b);
  const mean = (lengths: number[]): number => sum(lengths, Number) / lengths.length;
  return {
    mean: rounded(mean(sorted)),
    median: mean(sorted.slice(Math.floor((sorted.length - 1) / 2), Math.floor(sorted.length / 2) + 1)),
    histogram: [...new Set(sorted)].map((length) => ({
      turns: length,
      matches: sorted.lastIndexOf(length) - sorted.indexOf(length) + 1,
    })),
  };
}
