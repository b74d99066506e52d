import type { Caller } from '../../accounts/auth/caller.js';
import { Mutation, Operations } from '../../accounts/operation.js';
import { ArtService } from './art.service.js';
import { ArtFile, CardArt } from './art.shapes.js';

@Operations('Draft')
export class ArtOperations {
  constructor(private readonly art: ArtService) {}

  @Mutation({
    access: 'edit-cards',
    route: null,
    args: { base64: ArtFile },
    output: CardArt,
    description: 'Admins and editors: stores a picture for a card. One that no card uses is deleted after 30 days.',
  })
  uploadCardArt({ base64 }: { base64: string }, caller: Caller): Promise<CardArt> {
    return this.art.upload(caller, Buffer.from(base64, 'base64'));
  }
}
