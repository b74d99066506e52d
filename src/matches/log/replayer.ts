import { Injectable } from '@nestjs/common';
import { Releases } from '../../catalogue/releases.js';
import { replay, startGame, type Game, type Move } from '../../engine/index.js';
import { gatheredByStore } from '../../platform/batched.js';
import { Database, type Store } from '../../platform/database/database.js';
import type { MatchRow } from '../match-row.js';
import { MatchCache } from './match-cache.js';
import { toSetUp } from './stored-set-up.js';
import { readStretches } from './stretches.js';

/** Rebuilds the state of a match from its log, which is the only truth. */
@Injectable()
export class Replayer {
  private readonly readStretch = gatheredByStore(readStretches);

  constructor(
    private readonly database: Database,
    private readonly cache: MatchCache,
    private readonly releases: Releases,
  ) {}

  /** The match as it stood at `version`, which must be committed. */
  async gameAt(row: MatchRow, version = row.version, store: Store = this.database): Promise<Game> {
    const known = this.cache.gameUpTo(row.id, version);
    if (known?.version === version) return known;

    const { setUp, moves } = await this.readStretch({ id: row.id, from: known?.version ?? null, to: version }, store);
    const start = setUp ? startGame(toSetUp(setUp, await this.releases.numbered(row.release, store))) : known;
    const game = start && replayOf(row, start, moves);
    if (game?.version !== version) throw new Error(`The log of match ${row.id} is incomplete.`);

    if (row.result === null) this.cache.rememberGame(row.id, game);
    return game;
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
