import { rulesKeyOf } from '../../catalogue/cards/rules-key.js';
import type { Card } from '../../engine/index.js';
import { changeBetween } from '../win-rate.js';
import type { Points, WinRate } from '../workshop.shapes.js';
import type { PlaytestComparison, WinRateComparison } from './comparison.shapes.js';
import type { Plan } from './plan.js';
import type { PlaytestReport } from './report.shapes.js';

export interface Reported {
  readonly plan: Plan;
  readonly report: PlaytestReport;
}

export function compare(before: Reported, after: Reported): PlaytestComparison {
  const names = new Set([...after.report.decks, ...before.report.decks].map(({ name }) => name));
  const rateIn = ({ report }: Reported, name: string): WinRate | null =>
    report.decks.find((deck) => deck.name === name)?.winRate ?? null;
  const worthIn = ({ report }: Reported, code: string): Points | null =>
    report.cards.find((card) => card.code === code)?.worth ?? null;

  const earlier = cardsOf(before);
  const cards = [...new Map([...earlier, ...cardsOf(after)]).values()].map((card) => {
    const [was, is] = [worthIn(before, card.code), worthIn(after, card.code)];
    const edited = rulesKeyOf(earlier.get(card.code) ?? card) !== rulesKeyOf(card);
    return {
      code: card.code,
      name: card.name,
      edited,
      before: was,
      after: is,
      change: was && is && changeBetween(was, is),
    };
  });
  const sizeOf = (change: Points | null): number => (change ? Math.abs(change.points) : -1);
  return {
    decks: [...names].map((name) => compareRates(name, rateIn(before, name), rateIn(after, name))),
    firstSeat: compareRates('First seat', before.report.firstSeat, after.report.firstSeat),
    cards: cards.sort((a, b) => Number(b.edited) - Number(a.edited) || sizeOf(b.change) - sizeOf(a.change)),
  };
}

function cardsOf({ plan }: Reported): Map<string, Card> {
  return new Map(plan.decks.flatMap(({ deck }) => deck.map(({ card }) => [card.code, card])));
}

function compareRates(name: string, before: WinRate | null, after: WinRate | null): WinRateComparison {
  const [was, is] = [before, after].map((rate) =>
    typeof rate?.rate === 'number' ? { points: 100 * rate.rate, low: 100 * rate.low, high: 100 * rate.high } : null,
  );
  return { name, before, after, change: was && is ? changeBetween(was, is) : null };
}
