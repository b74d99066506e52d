import { Context, Parent } from '@nestjs/graphql';
import { readerOf } from '../../accounts/auth/access.js';
import type { AuthenticatedRequest } from '../../accounts/auth/caller.js';
import { Match } from '../../matches/api/match.shapes.js';
import { MatchesService } from '../../matches/matches.service.js';
import type { SeenMatch } from '../../matches/view/seen-match.js';
import { GraphField, ResolverOf } from '../../platform/api/graphql/decorators.js';
import { Challenge } from './challenge.shapes.js';

@ResolverOf(Challenge)
export class ChallengeFieldsResolver {
  constructor(private readonly matches: MatchesService) {}

  @GraphField(Match.nullable(), 'Its match, once accepted, if the caller may see that.')
  async match(
    @Parent() { matchId }: Challenge,
    @Context('req') request: AuthenticatedRequest,
  ): Promise<SeenMatch | null> {
    return matchId === null ? null : this.matches.find(matchId, readerOf(request));
  }
}
