import { Injectable } from '@nestjs/common';
import type { Host } from '../../accounts/account.shapes.js';
import { MatchesService } from '../../matches/matches.service.js';
import { Database } from '../../platform/database/database.js';
import type { Review } from '../../platform/database/prisma.js';
import { ApiError } from '../../platform/errors.js';
import { ReviewRunner } from './review-runner.js';
import type { Findings, MatchReview } from './review.shapes.js';

const UNFINISHED_LIMIT = { max: 3, message: '3 of your reviews are queued or running. Wait for one to finish.' };

/** A match has one review, which is for all who may read its record, since it names cards that were in a Hand. */
@Injectable()
export class ReviewsService {
  constructor(
    private readonly database: Database,
    private readonly matches: MatchesService,
    private readonly runner: ReviewRunner,
  ) {}

  async find(matchId: string, viewer: Host | null): Promise<MatchReview | null> {
    await this.requireReviewable(matchId, viewer);
    const row = await this.database.prisma.review.findUnique({ where: { id: matchId } });
    return row && toReview(row);
  }

  async start(matchId: string, author: Host): Promise<MatchReview> {
    const existing = await this.find(matchId, author);
    if (existing && existing.status !== 'FAILED') return existing;

    return this.database.transaction(async (tx) => {
      await this.runner.requireRoom({ ...UNFINISHED_LIMIT, authorId: author.id }, tx);
      await tx.prisma.review.deleteMany({ where: { id: matchId, status: 'FAILED' } });
      const { count } = await tx.prisma.review.createMany({
        data: { id: matchId, authorId: author.id },
        skipDuplicates: true,
      });
      if (count > 0) await this.runner.queue(matchId, tx);
      return toReview(await tx.prisma.review.findUniqueOrThrow({ where: { id: matchId } }));
    });
  }

  private async requireReviewable(matchId: string, viewer: Host | null): Promise<void> {
    const { result } = await this.matches.require(matchId, viewer);
    if (result === null) throw new ApiError('CONFLICT', 'A match cannot be reviewed until it is finished.');
    if (result.reason === 'ABORTED') throw new ApiError('NOT_FOUND', 'An aborted match has no review.');
  }
}

function toReview({ id, status, progress, findings }: Review): MatchReview {
  return { matchId: id, status, progress, ...((findings as Findings | null) ?? { chances: [], decisions: [] }) };
}
