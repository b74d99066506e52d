import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { deckProblemsIn } from '../../catalogue/formats/deck-problems.js';
import { CardPool } from '../../decks/card-pool.js';
import { OutboxSweeper } from '../../matches/outbox/outbox-sweeper.js';
import { MatchStarter } from '../../matches/play/match-starter.js';
import { newSeed } from '../../matches/seeds.js';
import { PeriodicTask } from '../../platform/background/periodic-task.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import { isTransient } from '../../platform/errors.js';
import { Log } from '../../platform/log.js';
import { SECOND } from '../../platform/time/durations.js';
import { Time } from '../../platform/time/time.js';
import { IS_BEING_PLAYED, linkMatch, nextPairingToStart } from './pairing-statements.js';
import { decide } from './rules/decide.js';
import { TournamentProgress } from './tournament-progress.js';
import { isPaused, TournamentStore, type TournamentRow } from './tournament-store.js';

const LOOK_EVERY = 3 * SECOND;

/** The tournaments with a first round to pair, a result to count, a match to start, or an entrant who can no longer play. */
const DUE = {
  name: 'due-tournaments',
  text: `
    SELECT id FROM tournaments t WHERE status = 'RUNNING' AND (
      round = 0 AND kind <> 'LADDER' OR EXISTS (
        SELECT FROM tournament_pairings p WHERE tournament_id = t.id AND outcome IS NULL
          AND CASE WHEN needs_match THEN coalesce(t.paused_until <= $1, true) ELSE NOT ${IS_BEING_PLAYED} END
      ) OR EXISTS (
        SELECT FROM entrants e JOIN accounts a ON a.id = account_id
        WHERE tournament_id = t.id AND e.status = 'PLAYING' AND coalesce(a.closed_at, a.suspended_at) IS NOT NULL
      )
    )`,
};

/** Keeps tournaments going. The tables are the only record of what is due, so any server takes it up after a crash. */
@Injectable()
export class TournamentDirector implements OnModuleInit, OnApplicationBootstrap, OnModuleDestroy {
  private readonly task: PeriodicTask;
  private stopping = false;

  constructor(
    private readonly database: Database,
    private readonly store: TournamentStore,
    private readonly progress: TournamentProgress,
    private readonly starter: MatchStarter,
    private readonly sweep: OutboxSweeper,
    private readonly time: Time,
    private readonly log: Log,
  ) {
    this.task = new PeriodicTask('tournaments', LOOK_EVERY, () => this.run(), log);
  }

  onModuleInit(): void {
    this.sweep.register((events, tx) => {
      if (events.some(({ finished, match }) => finished && match.terms.tournament)) {
        tx.afterCommit(() => {
          this.task.wake();
        });
      }
      return Promise.resolve();
    });
  }

  onApplicationBootstrap(): void {
    this.task.start();
  }

  onModuleDestroy(): Promise<void> {
    this.stopping = true;
    return this.task.stop();
  }

  async run(): Promise<void> {
    for (const { id } of await this.database.query<{ id: string }>(DUE, [this.time.now()])) await this.advance(id);
  }

  /** Counts results and starts matches. It never throws: what fails is still due at the next look. */
  async advance(id: string): Promise<void> {
    try {
      await this.store.change(id, (tournament, tx) => this.settle(tournament, tx));
      // One transaction a match, so that a large round holds up nobody's move.
      while (!this.stopping && (await this.store.change(id, (tournament, tx) => this.startNextMatch(tournament, tx))));
    } catch (err) {
      if (!isTransient(err))
        this.log.error({ err, tournamentId: id }, 'A tournament could not go on, and will be tried again');
    }
  }

  private async settle(tournament: TournamentRow, tx: Queryable): Promise<void> {
    if (tournament.status !== 'RUNNING') return;
    const playing = { tournamentId: tournament.id, status: 'PLAYING' };
    const { entrant } = tx.prisma;
    await entrant.updateMany({
      where: { ...playing, account: { closedAt: { not: null } } },
      data: { status: 'WITHDRAWN' },
    });
    await entrant.updateMany({
      where: { ...playing, account: { suspendedAt: { not: null } } },
      data: { status: 'REMOVED' },
    });
    await this.progress.settle(tournament, tx);
  }

  /** Returns false if there is none to start. */
  private async startNextMatch(tournament: TournamentRow, tx: Queryable): Promise<boolean> {
    const { id: tournamentId, name, terms } = tournament;
    if (tournament.status !== 'RUNNING' || isPaused(tournament, this.time.now())) return false;
    const pairing = await nextPairingToStart(tournamentId, tx);
    if (pairing === undefined) return false;

    const release = await this.store.releaseOf(tournament, tx);
    const entrants = pairing.entrants.map(({ id, username, seed, available, deck }) => {
      const playing = available && deckProblemsIn(deck, release, terms.format).length === 0;
      return { id, seed, playing, host: { id, username }, deck };
    });
    const [challenger, acceptor] = entrants;
    const forfeit = decide(tournament, entrants, []);
    if (forfeit) {
      await this.progress.record(tournament, pairing, forfeit, tx);
      await this.settle(tournament, tx);
    } else if (challenger && acceptor) {
      const labelled = { ...terms, tournament: { id: tournamentId, name, round: pairing.round } };
      const seed = newSeed();
      const pool = new CardPool(release);
      const matchId = await this.starter.start({ challenger, acceptor, terms: labelled, pool, seed, nonce: '' }, tx);
      await linkMatch(pairing.id, matchId, tx);
    }
    return true;
  }
}
