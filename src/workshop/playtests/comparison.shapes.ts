import { z } from 'zod';
import { CardCode } from '../../catalogue/cards/card.shapes.js';
import { shape } from '../../platform/api/shapes.js';
import { Points, WinRate } from '../workshop.shapes.js';

const BEFORE = 'In the earlier playtest. Null if it was not in it.';
const AFTER = 'In the later one. Null if it was not in it.';
const Difference = Points.nullable().describe('Null unless both have it. If its interval holds 0, it may be luck.');

const WinRateComparison = shape('WinRateComparison', 'A win rate in two playtests.', {
  name: z.string().describe("A deck's name, or `First seat`."),
  before: WinRate.nullable().describe(BEFORE),
  after: WinRate.nullable().describe(AFTER),
  change: Difference,
});
export type WinRateComparison = z.infer<typeof WinRateComparison>;

const CardComparison = shape('CardComparison', "A card's worth in two playtests.", {
  code: CardCode,
  name: z.string().describe("The card's latest name."),
  edited: z.boolean().describe('Whether the two had it with another kind, Memory, text or tags.'),
  before: Points.nullable().describe(BEFORE),
  after: Points.nullable().describe(AFTER),
  change: Difference,
});

export const PlaytestComparison = shape('PlaytestComparison', 'What differs between two finished playtests.', {
  decks: z.array(WinRateComparison).describe('Matched by name.'),
  firstSeat: WinRateComparison,
  cards: z.array(CardComparison).describe('The edited ones first, and then those that changed most.'),
});
export type PlaytestComparison = z.infer<typeof PlaytestComparison>;
