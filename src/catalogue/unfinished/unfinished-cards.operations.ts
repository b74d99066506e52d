import type { z } from 'zod';
import type { Caller } from '../../accounts/auth/caller.js';
import { Mutation, Operations, Query } from '../../accounts/operation.js';
import { PageArgs, type Page } from '../../platform/api/paging.js';
import { Done } from '../../platform/api/shapes.js';
import { CardCode } from '../cards/card.shapes.js';
import { UnfinishedCardsService } from './unfinished-cards.service.js';
import { SeenUnfinished, UnfinishedCard, UnfinishedCardConnection, UnfinishedCardInput } from './unfinished.shapes.js';

const DiscardArgs = SeenUnfinished.extend({ code: CardCode });

@Operations('Draft')
export class UnfinishedCardsOperations {
  constructor(private readonly service: UnfinishedCardsService) {}

  @Query({
    access: 'edit-cards',
    route: 'GET admin/unfinished-cards',
    args: PageArgs,
    output: UnfinishedCardConnection,
    description: "Admins and editors: everyone's unfinished cards.",
  })
  unfinishedCards(args: PageArgs): Promise<Page<UnfinishedCard>> {
    return this.service.page(args);
  }

  @Query({
    access: 'edit-cards',
    route: 'GET admin/unfinished-cards/:code',
    args: { code: CardCode },
    output: UnfinishedCard.nullable(),
    description: 'Admins and editors: an unfinished card.',
    rest: { missing: 'unfinished card' },
  })
  unfinishedCard({ code }: { code: string }): Promise<UnfinishedCard | null> {
    return this.service.find(code);
  }

  @Mutation({
    access: 'edit-cards',
    route: 'POST admin/unfinished-cards',
    input: UnfinishedCardInput,
    output: UnfinishedCard,
    description:
      'Admins and editors: keeps a card whose text does not compile yet. It goes when its author drafts a card with its code.',
  })
  keepUnfinishedCard(input: UnfinishedCardInput, caller: Caller): Promise<UnfinishedCard> {
    return this.service.keep(caller, input);
  }

  @Mutation({
    access: 'edit-cards',
    route: 'DELETE admin/unfinished-cards/:code',
    args: DiscardArgs,
    output: Done,
    description: 'Admins and editors: throws an unfinished card away.',
  })
  discardUnfinishedCard(args: z.infer<typeof DiscardArgs>, caller: Caller): Promise<true> {
    return this.service.discard(caller, args.code, args);
  }
}
