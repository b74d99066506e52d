import { Parent } from '@nestjs/graphql';
import { z } from 'zod';
import { GraphField, ResolverOf } from '../../platform/api/graphql/decorators.js';
import { DraftStore } from '../draft/draft-store.js';
import { ReleaseStore } from '../releases/release-store.js';
import { CardLimit } from './format.shapes.js';

@ResolverOf(CardLimit)
export class CardLimitResolver {
  constructor(
    private readonly releases: ReleaseStore,
    private readonly drafts: DraftStore,
  ) {}

  /** Only a format of the draft, which only editors are given, can limit a card that is not published. */
  @GraphField(z.string(), "The card's name.")
  async name(@Parent() { code }: { code: string }): Promise<string> {
    const card = (await this.releases.current()).card(code) ?? (await this.drafts.read()).next.card(code);
    return card?.name ?? code;
  }
}
