import { z } from 'zod';
import { Card } from '../../catalogue/cards/card.shapes.js';
import { connection } from '../../platform/api/paging.js';
import { shape } from '../../platform/api/shapes.js';
import { Points, WinRate } from '../workshop.shapes.js';

export const CardFigures = shape(
  'CardFigures',
  'How a card has done in matches between people, since its rules last changed.',
  {
    card: Card,
    sides: z.int().describe('How many sides of a match had it in their deck.'),
    worth: Points.nullable().describe(
      "The win rate that a copy among the first cards of the deal adds, over the deck's other cards. A playtest compares with a blank, so its figure is higher.",
    ),
    handOvers: z.number().nullable().describe('The hand-overs a turn that such a copy adds.'),
    winRateWhenDrawn: WinRate.describe('It tells more of the deck than of the card.'),
    timesPlayed: z.int().describe('How often it was uploaded or activated.'),
    playedWhenDrawn: z
      .number()
      .nullable()
      .describe('The share of the sides that drew it which also played it, from 0 to 1.'),
  },
);
export type CardFigures = z.infer<typeof CardFigures>;

export const CardFiguresConnection = connection('CardFigures', CardFigures, 'One page of card figures, by name.');
