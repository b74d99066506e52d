import { z } from 'zod';
import { Host } from '../../accounts/account.shapes.js';
import { connection } from '../../platform/api/paging.js';
import { Id, inputShape, shape } from '../../platform/api/shapes.js';
import { Card } from '../cards/card.shapes.js';
import { CardInput } from '../draft/draft-input.shapes.js';

export const SeenUnfinished = z.object({
  basedOn: Id.nullish().describe(
    'The `id` of the unfinished card that was read. CONFLICT if it has changed, or if this is left out and another editor wrote it.',
  ),
});
export type SeenUnfinished = z.infer<typeof SeenUnfinished>;

export const UnfinishedCardInput = inputShape(
  'UnfinishedCardInput',
  'A card whose text need not compile. A field that is left out is empty.',
  {
    ...CardInput.omit({ retired: true }).shape,
    text: CardInput.shape.text.describe('It is kept as it is written.'),
    ...SeenUnfinished.shape,
  },
);
export type UnfinishedCardInput = z.infer<typeof UnfinishedCardInput>;

export const UnfinishedCard = shape(
  'UnfinishedCard',
  'A card that editors keep beside the draft. It is in no deck, match or release.',
  {
    ...Card.omit({ retired: true, traits: true, processes: true, lasting: true, keywords: true }).shape,
    id: Id.describe('It changes with every edit.'),
    text: z.string().describe('As it was written.'),
    mistakes: z
      .array(z.string())
      .describe('What keeps its text from compiling today. Empty if `draftCard` would take it.'),
    author: Host.describe('Who last wrote it.'),
  },
);
export type UnfinishedCard = z.infer<typeof UnfinishedCard>;

export const UnfinishedCardConnection = connection(
  'UnfinishedCard',
  UnfinishedCard,
  'One page of unfinished cards, by code.',
);
