import { Injectable } from '@nestjs/common';
import { Database } from '../../platform/database/database.js';
import { Time } from '../../platform/time/time.js';
import { type CardContent, revisionOf } from '../cards/released-card.js';
import type { ReleaseParts } from './release.js';

export const DRAFT_ID = 1;

export interface FirstContents extends ReleaseParts {
  readonly notes: string;
  readonly cards: CardContent[];
}

@Injectable()
export class FirstRelease {
  constructor(
    private readonly database: Database,
    private readonly time: Time,
  ) {}

  /** Publishes release 1 and opens the draft, unless that has been done. */
  async ensure(read: () => Promise<FirstContents>): Promise<void> {
    if ((await this.database.prisma.release.count({ where: { number: 1 } })) > 0) return;

    const { notes, cards, ...parts } = await read();
    await this.database.transaction(async ({ prisma }) => {
      const { count } = await prisma.release.createMany({
        data: { number: 1, notes, ...parts, publishedAt: this.time.now() },
        // Another server may be making its first start too.
        skipDuplicates: true,
      });
      if (count === 0) return;
      await prisma.cardRevision.createMany({ data: cards.map((card) => ({ ...revisionOf(card), releaseNumber: 1 })) });
      await prisma.draft.create({ data: { id: DRAFT_ID, version: 0, ...parts, changedAt: {} } });
    });
  }
}
