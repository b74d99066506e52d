import { Injectable } from '@nestjs/common';
import type { Host } from '../../accounts/account.shapes.js';
import { requirePermission } from '../../accounts/auth/access.js';
import type { Caller } from '../../accounts/auth/caller.js';
import { requireNoBlock } from '../../accounts/block-checks.js';
import { HOST_FIELDS, usernameKey } from '../../accounts/hosts.service.js';
import { BotHost } from '../../bots/bot-host.js';
import type { CardPool } from '../../decks/card-pool.js';
import type { DeckList } from '../../decks/deck-list.js';
import { DecksService } from '../../decks/decks.service.js';
import { requirePlayable } from '../../decks/playable.js';
import { MatchesService } from '../../matches/matches.service.js';
import { MatchStarter, type Entrant } from '../../matches/play/match-starter.js';
import type { Terms } from '../../matches/terms.js';
import type { SeenMatch } from '../../matches/view/seen-match.js';
import { FeedWriter, type ChallengeUpdate } from '../../notifications/feed/feed-writer.js';
import { NoticesService } from '../../notifications/notices/notices.service.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import { ApiError, notFound } from '../../platform/errors.js';
import { Time } from '../../platform/time/time.js';
import { withDefaultTerms } from '../../matches/default-terms.js';
import { lockOpenHosts } from '../host-locks.js';
import { newSeed } from '../../matches/seeds.js';
import { expiryOf } from '../waiting-time.js';
import {
  isVisibleTo,
  toChallenge,
  statusOf,
  WITH_HOSTS,
  withStatus,
  type ChallengeRow,
} from './challenge-lists.service.js';
import {
  CHALLENGE_DAYS,
  type AcceptChallengeInput,
  type Challenge,
  type CreateChallengeInput,
} from './challenge.shapes.js';
import { DraftMatches } from './draft-matches.js';

const MAX_OPEN_CHALLENGES = 20;

const LOCK_CHALLENGE = { name: 'lock-challenge', text: 'SELECT 1 FROM challenges WHERE id = $1 FOR NO KEY UPDATE' };

/**
 * Locks in order of id, so that two Hosts with challenges between them who close their accounts at once cannot
 * deadlock.
 */
const END_CHALLENGES = {
  name: 'end-challenges',
  text: `
    UPDATE challenges SET status = (CASE challenger_id WHEN $1 THEN 'WITHDRAWN' ELSE 'DECLINED' END)::challenge_status
    WHERE id IN (
      SELECT id FROM challenges
      WHERE status = 'OPEN' AND expires_at > $3 AND (challenger_id = $1 OR opponent_id = $1)
        AND ($2::uuid IS NULL OR $2 IN (challenger_id, opponent_id))
      ORDER BY id FOR NO KEY UPDATE
    )
    RETURNING id, challenger_id AS "challengerId", opponent_id AS "opponentId", status`,
};

export interface Offer {
  readonly challenger: Host;
  readonly opponent: Host | null;
  readonly deck: DeckList;
  readonly terms: Terms;
  readonly listed: boolean;
  readonly rematchOfId?: string;
}

@Injectable()
export class ChallengesService {
  constructor(
    private readonly database: Database,
    private readonly draftMatches: DraftMatches,
    private readonly decks: DecksService,
    private readonly starter: MatchStarter,
    private readonly matches: MatchesService,
    private readonly bot: BotHost,
    private readonly notices: NoticesService,
    private readonly feeds: FeedWriter,
    private readonly time: Time,
  ) {}

  async create(challenger: Caller, input: CreateChallengeInput): Promise<Challenge> {
    const terms = withDefaultTerms(input);
    if (terms.draft) requirePermission(challenger, 'edit-cards');
    const opponent = typeof input.opponent === 'string' ? await this.opponentNamed(input.opponent, challenger) : null;
    const listed = opponent === null && input.listed !== false;
    const pool = await this.draftMatches.poolFor(terms);
    pool.catalogue.requireFormat(terms.format);
    const deck = await this.decks.listToPlay(challenger.id, input.deckId, pool);

    const row = await this.database.transaction(async (tx) => {
      await this.lockParties(challenger, opponent, tx);
      return this.offer({ challenger, opponent, deck, terms, listed }, pool, tx);
    });
    return toChallenge(row, this.time.now());
  }

  /** Of several who accept at once, the lock lets exactly one in. */
  async accept(host: Caller, { challengeId, deckId, nonce }: AcceptChallengeInput): Promise<SeenMatch> {
    const offered = await this.database.prisma.challenge.findUnique({ where: { id: challengeId } });
    if (offered === null) throw notFound('challenge');
    const pool = await this.draftMatches.poolFor(offered.terms as Terms, offered.rematchOfId);

    const { matchId } = await this.database.transaction(async (tx) => {
      const row = await this.lock(challengeId, host, tx);
      if (row.challengerId === host.id) throw new ApiError('FORBIDDEN', 'You cannot accept your own challenge.');
      if (row.matchId && (await this.isHostOf(row.matchId, host, tx))) return row;
      this.requireOpen(row);
      await requireNoBlock(host, row.challenger, tx);
      if (pool.isDraft) requirePermission(host, 'edit-cards');
      const deck = await this.decks.listToPlay(host.id, deckId, pool, tx);
      return this.start(row, { host, deck }, nonce ?? '', pool, tx);
    });
    return this.matches.require(matchId ?? '', host);
  }

  decline(host: Host, id: string): Promise<Challenge> {
    return this.close(
      host,
      id,
      'DECLINED',
      (row) => row.opponentId === host.id,
      'Only the Host who is challenged can decline.',
    );
  }

  withdraw(host: Host, id: string): Promise<Challenge> {
    return this.close(
      host,
      id,
      'WITHDRAWN',
      (row) => row.challengerId === host.id,
      'Only its maker can withdraw a challenge.',
    );
  }

  /**
   * Withdraws a Host's open challenges and declines those made to them. The caller writes the feed entries: closing an
   * account takes more locks, and feeds must be locked last.
   */
  endAllOf(hostId: string, tx: Queryable): Promise<ChallengeUpdate[]> {
    return tx.query(END_CHALLENGES, [hostId, null, this.time.now()]);
  }

  /** Withdraws a Host's open challenges to one other, and declines the other's to them. */
  async endBetween(hostId: string, otherId: string, tx: Queryable): Promise<void> {
    const ended = await tx.query<ChallengeUpdate>(END_CHALLENGES, [hostId, otherId, this.time.now()]);
    await this.feeds.appendChallenges(ended, tx);
  }

  /** The bot is not locked: it has no limit on challenges, blocks nobody and is never closed. */
  lockParties(challenger: Host, opponent: Host | null, tx: Queryable): Promise<void> {
    return lockOpenHosts(opponent && opponent.id !== this.bot.id ? [challenger.id, opponent.id] : [challenger.id], tx);
  }

  /** Makes a challenge, once its parties are locked. The bot accepts at once. */
  async offer({ challenger, opponent, ...offer }: Offer, pool: CardPool, tx: Queryable): Promise<ChallengeRow> {
    const { deck, terms } = offer;
    const botPlays = opponent?.id === this.bot.id;
    if (botPlays && terms.rated) throw new ApiError('BAD_USER_INPUT', 'A match against the bot cannot be rated.');
    if (!botPlays && terms.botLevel) throw new ApiError('BAD_USER_INPUT', 'Only a challenge to the bot has a level.');
    await this.draftMatches.requireAllowed(terms, challenger, opponent, tx);
    requirePlayable(deck, pool.catalogue, terms.format);
    if (opponent) await requireNoBlock(challenger, opponent, tx);
    const now = this.time.now();
    if (!botPlays) await this.requireUnderLimit(challenger, now, tx);

    const stored = await tx.prisma.challenge.create({
      data: {
        ...offer,
        challengerId: challenger.id,
        opponentId: opponent?.id,
        seed: newSeed(),
        status: 'OPEN',
        createdAt: now,
        expiresAt: expiryOf(terms, now, CHALLENGE_DAYS),
      },
    });
    const created = { ...stored, challenger: hostOf(challenger), opponent: opponent && hostOf(opponent) };
    if (botPlays) {
      const acceptor = { host: opponent, deck: this.bot.deckAgainst(deck, pool.catalogue, terms.format) };
      return this.start(created, acceptor, '', pool, tx);
    }
    if (opponent) {
      const challenge = { id: created.id, challenger, opponentId: opponent.id, terms, expiresAt: created.expiresAt };
      await this.notices.challengeReceived(challenge, tx);
      await this.feeds.appendChallenges([{ ...created, status: 'OPEN' }], tx);
    }
    return created;
  }

  /** Accepts an open challenge whose row is locked. */
  async start(
    row: ChallengeRow,
    acceptor: Entrant,
    nonce: string,
    pool: CardPool,
    tx: Queryable,
  ): Promise<ChallengeRow> {
    const challenger = { host: row.challenger, deck: row.deck as DeckList };
    const terms = row.terms as Terms;
    // Asked again, since the challenger may have lost their role.
    await this.draftMatches.requireAllowed(terms, challenger.host, acceptor.host, tx);
    const pairing = { challenger, acceptor, terms, pool, seed: row.seed, nonce };
    const accepted = { status: 'ACCEPTED', matchId: await this.starter.start(pairing, tx) } as const;
    await tx.prisma.challenge.updateMany({ where: { id: row.id }, data: accepted });
    return { ...row, ...accepted };
  }

  private async close(
    host: Host,
    id: string,
    status: 'DECLINED' | 'WITHDRAWN',
    mayClose: (row: ChallengeRow) => boolean,
    forbiddenMessage: string,
  ): Promise<Challenge> {
    const closed = await this.database.transaction(async (tx) => {
      const row = await this.lock(id, host, tx);
      if (!mayClose(row)) throw new ApiError('FORBIDDEN', forbiddenMessage);
      if (row.status === status) return row;
      this.requireOpen(row);
      await tx.prisma.challenge.updateMany({ where: { id }, data: { status } });
      if (status === 'DECLINED') await this.notices.challengeDeclined({ ...row, terms: row.terms as Terms }, host, tx);
      await this.feeds.appendChallenges([{ ...row, status }], tx);
      return { ...row, status };
    });
    return toChallenge(closed, this.time.now());
  }

  private async lock(id: string, host: Host, tx: Queryable): Promise<ChallengeRow> {
    await tx.query(LOCK_CHALLENGE, [id]);
    const row = await tx.prisma.challenge.findUnique({ where: { id }, include: WITH_HOSTS });
    if (row === null || !isVisibleTo(row, host)) throw notFound('challenge');
    return row;
  }

  private async opponentNamed(username: string, challenger: Host): Promise<Host> {
    const where = { usernameKey: usernameKey(username), closedAt: null };
    // Prisma would join a burst of `findUnique` into a new statement, which takes it long to compile.
    const opponent = await this.database.prisma.account.findFirst({ where, select: HOST_FIELDS });
    if (opponent === null) throw notFound('Host');
    if (opponent.id === challenger.id)
      throw new ApiError('BAD_USER_INPUT', 'You cannot challenge yourself. Try the bot.');
    return opponent;
  }

  private async isHostOf(id: string, host: Host, tx: Queryable): Promise<boolean> {
    return (await tx.prisma.match.count({ where: { id, OR: [{ firstId: host.id }, { secondId: host.id }] } })) > 0;
  }

  private async requireUnderLimit(challenger: Host, now: Date, tx: Queryable): Promise<void> {
    const open = await tx.prisma.challenge.count({
      where: { challengerId: challenger.id, ...withStatus('OPEN', now) },
    });
    if (open >= MAX_OPEN_CHALLENGES) {
      throw new ApiError(
        'LIMIT_REACHED',
        `A Host may have ${MAX_OPEN_CHALLENGES} open challenges. Withdraw one first.`,
      );
    }
  }

  private requireOpen(row: ChallengeRow): void {
    const status = statusOf(row, this.time.now());
    if (status === 'OPEN') return;
    const state = status === 'EXPIRED' ? 'expired' : `already been ${status.toLowerCase()}`;
    throw new ApiError('CONFLICT', `This challenge has ${state}.`);
  }
}

/** A caller has more fields than may be shown. */
function hostOf({ id, username }: Host): Host {
  return { id, username };
}
