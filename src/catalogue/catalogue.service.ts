import { Injectable } from '@nestjs/common';
import { paged, type Page, type PageArgs } from '../platform/api/paging.js';
import { Database } from '../platform/database/database.js';
import { searchCards } from './card-search.js';
import type { Card } from './card.shapes.js';
import type { Format } from './format.shapes.js';
import {
  type CardRevision,
  type InRelease,
  type ReleaseCardSearch,
  ReleaseNumber,
  type ReleaseSummary,
  type StarterDeckListing,
} from './release.shapes.js';
import { cardOf } from './released-card.js';
import { Releases } from './releases.js';
import { starterDecksOf } from './starter-decks.js';

const SUMMARY = { number: true, notes: true, publishedAt: true } as const;

/** What anyone may read of the published catalogue. */
@Injectable()
export class Catalogue {
  constructor(
    private readonly database: Database,
    private readonly published: Releases,
  ) {}

  async cards(search: ReleaseCardSearch): Promise<Page<Card>> {
    return searchCards((await this.published.chosen(search.release)).cards, search);
  }

  async card(code: string, { release }: InRelease): Promise<Card | null> {
    return (await this.published.chosen(release)).card(code) ?? null;
  }

  async setNames({ release }: InRelease): Promise<string[]> {
    const { cards } = await this.published.chosen(release);
    return [...new Set(cards.flatMap(({ setName }) => setName ?? []))].sort();
  }

  async formats({ release }: InRelease): Promise<readonly Format[]> {
    return (await this.published.chosen(release)).formats;
  }

  async starterDecks(release: number): Promise<StarterDeckListing[]> {
    return starterDecksOf(await this.published.numbered(release));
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
