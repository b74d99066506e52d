import { Injectable } from '@nestjs/common';
import { recordedGameOf } from '../../matches/records/recorded-game.js';
import { RecordsService } from '../../matches/records/records.service.js';
import type { Queryable } from '../../platform/database/database.js';
import type { Prisma, Review } from '../../platform/database/prisma.js';
import { type Run, Runner, type RunTable } from '../runs/runner.js';
import { reviewMatch } from './review-match.js';

type Change = Prisma.ReviewUpdateManyMutationInput;

@Injectable()
export class ReviewRunner extends Runner<Review, Change> {
  protected readonly queueName = 'reviews';

  constructor(private readonly records: RecordsService) {
    super();
  }

  protected table({ prisma }: Queryable): RunTable<Review, Change> {
    return prisma.review;
  }

  protected async work({ id, authorId }: Review, { workers, note }: Run<Change>): Promise<Change> {
    const match = recordedGameOf(await this.records.export(id, { id: authorId }));
    const findings = await reviewMatch(match, workers, (progress) => {
      note({ progress });
    });
    return { progress: 1, findings };
  }
}
