import { Injectable } from '@nestjs/common';
import { ReleaseStore } from '../../catalogue/releases/release-store.js';
import { replay, startGame, type Game, type Move } from '../../engine/index.js';
import { batchedByKey, batchLoaderPerDb } from '../../platform/database/batching.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import type { MatchRow } from '../match-row.js';
import { readSegments, readWhole, type LogSegment } from './log-segments.js';
import { MatchCache } from './match-cache.js';
import { MatchLog } from './match-log.js';
import { toSetUp } from './stored-set-up.js';

/** Rebuilds the state of a match from its log, which is the only truth. */
@Injectable()
export class Replayer {
  private readonly readSegment = batchLoaderPerDb(readSegments);
  private readonly readWhole = batchedByKey(
    (ids) => readWhole(ids, this.database),
    ({ row }) => row.id,
  );
  private readonly prefetchedLogs = new WeakMap<MatchRow, LogSegment>();

  constructor(
    private readonly database: Database,
    private readonly log: MatchLog,
    private readonly cache: MatchCache,
    private readonly releases: ReleaseStore,
  ) {}

  /** Reads a row that is likely to be replayed. If the match is not cached, its log comes in the same round trip. */
  async rowToReplay(matchId: string): Promise<MatchRow | null> {
    if (this.cache.gameUpTo(matchId, Infinity)) return this.log.read(matchId);
    const whole = await this.readWhole(matchId);
    if (whole) this.prefetchedLogs.set(whole.row, whole.log);
    return whole?.row ?? null;
  }

  /** The match as it stood at `version`, which must be committed. */
  async gameAt(row: MatchRow, version = row.version, db: Queryable = this.database): Promise<Game> {
    const cached = this.cache.gameUpTo(row.id, version);
    if (cached?.version === version) return cached;

    const { setUp, moves } =
      this.takePrefetchedLog(row, version) ??
      (await this.readSegment({ id: row.id, from: cached?.version ?? null, to: version }, db));
    const start = setUp ? startGame(toSetUp(setUp, await this.releases.byNumber(row.release, db))) : cached;
    const game = start && replayOf(row, start, moves);
    if (game?.version !== version) throw new Error(`The log of match ${row.id} is incomplete.`);

    if (row.result === null) this.cache.setGame(row.id, game);
    return game;
  }

  private takePrefetchedLog(row: MatchRow, version: number): LogSegment | undefined {
    const log = this.prefetchedLogs.get(row);
    this.prefetchedLogs.delete(row);
    return log && { setUp: log.setUp, moves: log.moves.slice(0, version) };
  }
}

function replayOf(row: MatchRow, start: Game, moves: Move[]): Game {
  try {
    return replay(start, moves);
  } catch {
    // The cause stays out of the server's log: a refusal may name a card in a Hand.
    throw new Error(`Match ${row.id} does not replay; "system-ccg verify" tells where.`);
  }
}
