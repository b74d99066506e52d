import { Injectable } from '@nestjs/common';
import { DraftStore } from '../catalogue/draft/draft-store.js';
import { ReleaseStore } from '../catalogue/releases/release-store.js';
import type { Release, ReleasedCard } from '../catalogue/releases/release.js';

/** The cards and formats that a deck is built from, or that a new match is played with. */
export class CardPool {
  constructor(
    /** The current release. */
    readonly release: Release,
    /** Where cards and formats are looked up: that release or, for an editor, the draft. */
    readonly catalogue = release,
  ) {}

  get isDraft(): boolean {
    return this.catalogue !== this.release;
  }

  /** The cards of a list that the current release lacks, or has in another revision. */
  draftCardsOf({ entries }: { readonly entries: readonly { code: string }[] }): ReleasedCard[] {
    const cards = entries.flatMap(({ code }) => this.catalogue.card(code) ?? []);
    return cards.filter(({ id, code }) => id !== this.release.card(code)?.id);
  }
}

@Injectable()
export class CardPools {
  constructor(
    private readonly releases: ReleaseStore,
    private readonly drafts: DraftStore,
  ) {}

  async published(): Promise<CardPool> {
    return new CardPool(await this.releases.current());
  }

  /** For editors only. */
  async drafted(): Promise<CardPool> {
    const { current, next } = await this.drafts.read();
    return new CardPool(current, next);
  }
}
