import { z } from 'zod';
import { shape } from '../../platform/api/shapes.js';

export const Problem = shape('Problem', 'Something wrong with a deck, or with a line of a pasted list.', {
  code: z.string().describe('A stable name for its kind, such as `WRONG_SIZE` or `UNKNOWN_CARD`.'),
  message: z.string().describe('What is wrong, as a sentence for people.'),
  line: z.int().nullable().describe('The line of a pasted list, from 1. Otherwise null.'),
});
export type Problem = z.infer<typeof Problem>;
