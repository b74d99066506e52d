import { Injectable } from '@nestjs/common';
import type { Host } from '../../accounts/account.shapes.js';
import type { CardPool } from '../../decks/card-pool.js';
import type { DeckList } from '../../decks/deck-list.js';
import { requireOpponentsPlayable, requirePlayable } from '../../decks/playable.js';
import { bySeat, commitmentTo, rulesVersionFor, startGame, type Game } from '../../engine/index.js';
import type { Queryable } from '../../platform/database/database.js';
import { ApiError, notFound } from '../../platform/errors.js';
import { SECOND } from '../../platform/time/durations.js';
import { Time } from '../../platform/time/time.js';
import { startClockFor } from '../clocks/clock.js';
import { MatchLog } from '../log/match-log.js';
import { MatchWriter } from '../log/match-writer.js';
import { storedDeckOf } from '../log/stored-deck.js';
import { toSetUp, type StoredSetUp } from '../log/stored-set-up.js';
import type { MatchRow } from '../match-row.js';
import type { Terms } from '../terms.js';
import { BotRegistry } from './bot-registry.js';
import { ChangeBuilder } from './change-builder.js';
import { readHostSettings } from './host-settings.js';

export interface Entrant {
  readonly host: Host;
  readonly deck: DeckList;
}

export interface Pairing {
  readonly challenger: Entrant;
  readonly acceptor: Entrant;
  readonly terms: Terms;
  readonly pool: CardPool;
  /** 32 random bytes, in hex. */
  readonly seed: string;
  readonly nonce: string;
}

/** A vacation, a suspension or a closure waits for this lock, and so sees the new match. */
const LOCK_HOSTS = {
  name: 'hold-hosts',
  text: `
    SELECT username, suspended_at IS NULL AND closed_at IS NULL AS available
    FROM accounts WHERE id = ANY($1) ORDER BY id FOR SHARE`,
};

const INSERT_SET_UP = {
  name: 'insert-set-up',
  text: `
    INSERT INTO set_ups (match_id, rules_version, format, challenger_deck, acceptor_deck, seed, nonce)
    VALUES ($1, $2, $3, $4, $5, $6, $7)`,
};

@Injectable()
export class MatchStarter {
  constructor(
    private readonly log: MatchLog,
    private readonly writer: MatchWriter,
    private readonly bots: BotRegistry,
    private readonly time: Time,
  ) {}

  /** Starts a match in the caller's transaction, and returns its id. */
  async start(pairing: Pairing, tx: Queryable): Promise<string> {
    const { challenger, acceptor, terms, pool, seed, nonce } = pairing;
    const { release, catalogue } = pool;
    // The acceptor's first, since a retired format fails both decks and only that refusal gives the cause.
    requirePlayable(acceptor.deck, catalogue, terms.format);
    requireOpponentsPlayable(challenger.deck, catalogue, terms.format, challenger.host);
    const format = catalogue.format(terms.format);
    if (format === undefined) throw notFound('format');

    const locked = await tx.query<{ username: string; available: boolean }>(LOCK_HOSTS, [
      [challenger.host.id, acceptor.host.id],
    ]);
    const unavailable = locked.find(({ available }) => !available);
    if (unavailable)
      throw new ApiError('CONFLICT', `${unavailable.username} cannot play: the account is suspended or closed.`);

    const decks = {
      challengerDeck: storedDeckOf(challenger.deck, pool),
      acceptorDeck: storedDeckOf(acceptor.deck, pool),
    };
    const cards = catalogue.deckOf([...challenger.deck.entries, ...acceptor.deck.entries]).map(({ card }) => card);
    const rulesVersion = rulesVersionFor(cards, format.firstSeatHandicap);
    const setUp: StoredSetUp = { rulesVersion, format, ...decks, seed, nonce };
    const game = startGame(toSetUp(setUp, release));
    const now = this.time.now();
    const row = await this.insert(pairing, setUp, game, now, tx);

    // The first commit starts the clock, and lets a bot that goes first play.
    const opening = new ChangeBuilder(startClockFor(row, game.prompt?.seat ?? null, now), game, now).build(this.bots);
    await this.writer.commit(opening, now, tx);
    return row.id;
  }

  private async insert(pairing: Pairing, setUp: StoredSetUp, game: Game, now: Date, tx: Queryable): Promise<MatchRow> {
    const { challenger, acceptor, terms, pool } = pairing;
    const ids = bySeat((seat) => (seat === game.challengerSeat ? challenger : acceptor).host.id);
    const settings = await readHostSettings(ids, now, tx);
    const { FIRST: first, SECOND: second } = settings;
    const bank = terms.clock.initialSeconds * SECOND;

    const { id } = await tx.prisma.match.create({
      select: { id: true },
      data: {
        firstId: ids.FIRST,
        secondId: ids.SECOND,
        release: pool.release.number,
        terms,
        public: terms.public,
        seedCommitment: commitmentTo(setUp.seed),
        startedAt: now,
        status: 'ACTIVE',
        revision: 0,
        version: 0,
        firstBank: bank,
        secondBank: bank,
        clockRunsFrom: now,
        firstVacationUntil: first.vacationUntil,
        secondVacationUntil: second.vacationUntil,
        ...(terms.weekendPause && { firstWeekendZone: first.timeZone, secondWeekendZone: second.timeZone }),
        reminded: false,
        orders: bySeat((seat) => ({ stops: settings[seat].stops, plan: [], droppedPlan: null })),
        dueAt: now,
        sweptVersion: -1,
      },
    });
    const json = [setUp.format, setUp.challengerDeck, setUp.acceptorDeck].map((value) => JSON.stringify(value));
    await tx.query(INSERT_SET_UP, [id, setUp.rulesVersion, ...json, setUp.seed, setUp.nonce]);

    const row = await this.log.lock(id, tx);
    if (row === undefined) throw notFound('match');
    return row;
  }
}
