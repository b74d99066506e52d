import type { Caller } from '../../accounts/auth/caller.js';
import { Mutation, Operations, Query } from '../../accounts/operation.js';
import { Id } from '../../platform/api/shapes.js';
import { MatchReview } from './review.shapes.js';
import { ReviewsService } from './reviews.service.js';

const REFUSALS = 'CONFLICT while the match runs; NOT_FOUND if it was aborted.';

@Operations('Matches')
export class ReviewsOperations {
  constructor(private readonly service: ReviewsService) {}

  @Query({
    access: 'viewer',
    route: 'GET matches/:id/review',
    args: { matchId: Id },
    output: MatchReview.nullable(),
    description: `The review of a finished match, the caller's own or a public one, if one was asked for. ${REFUSALS}`,
    rest: { params: { id: 'matchId' }, missing: 'review' },
  })
  matchReview({ matchId }: { matchId: string }, caller: Caller | null): Promise<MatchReview | null> {
    return this.service.find(matchId, caller);
  }

  @Mutation({
    access: 'play',
    route: 'POST matches/:id/review',
    args: { matchId: Id },
    output: MatchReview,
    description: `Starts the review of a finished match, unless it has one. Ask \`matchReview\` for its progress. ${REFUSALS}`,
    rest: { params: { id: 'matchId' } },
  })
  reviewMatch({ matchId }: { matchId: string }, caller: Caller): Promise<MatchReview> {
    return this.service.start(matchId, caller);
  }
}
