import { z } from 'zod';
import type { Caller } from '../../accounts/auth/caller.js';
import { Mutation, Operations, Query } from '../../accounts/operation.js';
import { Done, line } from '../../platform/api/shapes.js';
import { SetOffer } from './set-offer.js';
import { OfferedSet } from './set-offer.shapes.js';

@Operations('Draft')
export class SetOfferOperations {
  constructor(private readonly offer: SetOffer) {}

  @Query({
    access: 'edit-cards',
    route: 'GET admin/offered-sets',
    output: z.array(OfferedSet),
    description: 'Admins and editors: the sets that come with the server and are not in the draft or any release.',
  })
  offeredSets(): Promise<OfferedSet[]> {
    return this.offer.offered();
  }

  @Mutation({
    access: 'administer',
    route: 'POST admin/offered-sets/:name/draft',
    args: { name: line(80).describe('That of an offered set.') },
    output: Done,
    description:
      "Admins: adds an offered set to the draft, with its keywords and starter decks. Where a code or a name is taken, the set's gets the set's name added.",
  })
  draftOfferedSet({ name }: { name: string }, caller: Caller): Promise<true> {
    return this.offer.draft(caller, name);
  }
}
