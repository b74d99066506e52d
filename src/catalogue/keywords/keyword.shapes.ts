import { z } from 'zod';
import { shape } from '../../platform/api/shapes.js';
import { CardKind } from '../cards/behaviour.shapes.js';
import { CARD_LIMITS } from '../cards/check-card.js';

export const KeywordName = z.string().max(CARD_LIMITS.name).describe("A keyword's name, in any letter case.");

/** Releases and the draft store these as JSON, so this is a stored format. */
export const Keyword = shape('Keyword', 'A name that an admin has given to some card text.', {
  name: z.string().describe('One to three words.'),
  text: z.string().describe('What it means, in printed spelling. An N is the number that follows the name on a card.'),
  kinds: z.array(CardKind).describe('The kinds of card whose text may say it.'),
});
export type Keyword = z.infer<typeof Keyword>;
