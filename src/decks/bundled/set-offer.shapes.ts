import { z } from 'zod';
import { shape } from '../../platform/api/shapes.js';

export const OfferedSet = shape('OfferedSet', 'A set that comes with the server, and that this catalogue lacks.', {
  name: z.string().describe('The `setName` of its cards.'),
  cards: z.int().describe('How many cards it has.'),
  starterDecks: z.array(z.string()).describe('The names of its starter decks.'),
});
export type OfferedSet = z.infer<typeof OfferedSet>;
