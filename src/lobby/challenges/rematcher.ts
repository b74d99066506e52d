import { Injectable } from '@nestjs/common';
import { requirePermission } from '../../accounts/auth/access.js';
import type { Caller } from '../../accounts/auth/caller.js';
import { DecksService } from '../../decks/decks.service.js';
import { MatchesService } from '../../matches/matches.service.js';
import { PlayedDecks } from '../../matches/records/played-decks.js';
import { Database } from '../../platform/database/database.js';
import { ApiError, notFound } from '../../platform/errors.js';
import { Time } from '../../platform/time/time.js';
import { standingRematchOf, toChallenge, WITH_HOSTS } from './challenge-lists.service.js';
import type { Challenge, RematchInput } from './challenge.shapes.js';
import { ChallengesService } from './challenges.service.js';
import { DraftMatches } from './draft-matches.js';

const LOCK_REMATCHES = {
  name: 'lock-rematches',
  text: `SELECT FROM challenges WHERE rematch_of_id = $1 AND status = 'OPEN' FOR NO KEY UPDATE`,
};

/** A match has at most one rematch that is on offer or being played, whichever Host asks, and however often. */
@Injectable()
export class Rematcher {
  constructor(
    private readonly database: Database,
    private readonly draftMatches: DraftMatches,
    private readonly decks: DecksService,
    private readonly playedDecks: PlayedDecks,
    private readonly matches: MatchesService,
    private readonly challenges: ChallengesService,
    private readonly time: Time,
  ) {}

  async rematch(host: Caller, { matchId, deckId, nonce }: RematchInput): Promise<Challenge> {
    const { you, hosts, result, terms } = await this.matches.require(matchId, host);
    const opponent = hosts.find(({ id }) => id !== host.id);
    if (you === null || opponent === undefined) throw notFound('match of yours');
    if (result === null) throw new ApiError('CONFLICT', 'This match is still being played. Finish it first.');
    if (terms.draft) requirePermission(host, 'edit-cards');

    const pool = await this.draftMatches.poolFor(terms, matchId);
    const deck = await (deckId ? this.decks.listToPlay(host.id, deckId, pool) : this.playedDecks.listOf(host, matchId));

    const row = await this.database.transaction(async (tx) => {
      await this.challenges.lockParties(host, opponent, tx);
      await tx.query(LOCK_REMATCHES, [matchId]);
      const existing = await tx.prisma.challenge.findFirst({
        where: standingRematchOf(matchId, this.time.now()),
        include: WITH_HOSTS,
      });
      if (existing === null) {
        const offer = {
          challenger: host,
          opponent,
          deck,
          terms: { ...terms, tournament: undefined },
          listed: false,
          rematchOfId: matchId,
        };
        return this.challenges.offer(offer, pool, tx);
      }
      if (existing.challengerId === host.id || existing.status === 'ACCEPTED') return existing;
      return this.challenges.start(existing, { host, deck }, nonce ?? '', pool, tx);
    });
    return toChallenge(row, this.time.now());
  }
}
