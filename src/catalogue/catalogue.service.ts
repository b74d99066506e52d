import { Injectable } from '@nestjs/common';
import { paged, type Page, type PageArgs } from '../platform/api/paging.js';
import { Database } from '../platform/database/database.js';
import { searchCards } from './cards/card-search.js';
import type { Card, CardLabels } from './cards/card.shapes.js';
import { cardOf } from './cards/released-card.js';
import type { Format } from './formats/format.shapes.js';
import { starterDecksOf } from './formats/starter-decks.js';
import type { Keyword } from './keywords/keyword.shapes.js';
import { ReleaseStore } from './releases/release-store.js';
import {
  type CardRevision,
  type InRelease,
  type ReleaseCardSearch,
  ReleaseNumber,
  type ReleaseSummary,
  type StarterDeckListing,
} from './releases/release.shapes.js';

const SUMMARY = { number: true, notes: true, publishedAt: true } as const;

/** What anyone may read of the published catalogue. */
@Injectable()
export class CatalogueService {
  constructor(
    private readonly database: Database,
    private readonly published: ReleaseStore,
  ) {}

  async cards(search: ReleaseCardSearch): Promise<Page<Card>> {
    return searchCards(await this.published.byNumberOrCurrent(search.release), search);
  }

  async card(code: string, { release }: InRelease): Promise<Card | null> {
    return (await this.published.byNumberOrCurrent(release)).card(code) ?? null;
  }

  async setNames({ release }: InRelease): Promise<string[]> {
    const { cards } = await this.published.byNumberOrCurrent(release);
    return [...new Set(cards.flatMap(({ setName }) => setName ?? []))].sort();
  }

  async labels({ release }: InRelease): Promise<CardLabels> {
    return (await this.published.byNumberOrCurrent(release)).labels;
  }

  async keywords({ release }: InRelease): Promise<readonly Keyword[]> {
    return (await this.published.byNumberOrCurrent(release)).keywords;
  }

  async formats({ release }: InRelease): Promise<readonly Format[]> {
    return (await this.published.byNumberOrCurrent(release)).formats;
  }

  async starterDecks(release: number): Promise<StarterDeckListing[]> {
    return starterDecksOf(await this.published.byNumber(release));
  }

  revisions(code: string, args: PageArgs): Promise<Page<CardRevision>> {
    return paged(args, { schema: ReleaseNumber, of: ({ release }: CardRevision) => release }, async (after, take) => {
      const revisions = await this.database.prisma.cardRevision.findMany({
        where: { code, releaseNumber: { not: null, lt: after } },
        orderBy: { releaseNumber: 'desc' },
        take,
      });
      return revisions.map((revision) => ({ release: Number(revision.releaseNumber), card: cardOf(revision) }));
    });
  }

  release(number: number): Promise<ReleaseSummary | null> {
    return this.database.prisma.release.findUnique({ where: { number }, select: SUMMARY });
  }

  releases(args: PageArgs): Promise<Page<ReleaseSummary>> {
    return paged(args, { schema: ReleaseNumber, of: ({ number }: ReleaseSummary) => number }, (after, take) =>
      this.database.prisma.release.findMany({
        where: { number: { lt: after } },
        orderBy: { number: 'desc' },
        select: SUMMARY,
        take,
      }),
    );
  }
}
