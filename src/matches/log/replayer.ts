import { Injectable } from '@nestjs/common';
import { Releases } from '../../catalogue/releases.js';
import { replay, startGame, type Game, type Move } from '../../engine/index.js';
import { gathered } from '../../platform/batched.js';
import { Database, type Store } from '../../platform/database/database.js';
import type { MatchRow } from '../match-row.js';
import { MatchCache } from './match-cache.js';
import { toSetUp, type StoredSetUp } from './stored-set-up.js';

/** Part of a log: the moves after version `from` up to version `to`. Without `from`, the set-up and all moves. */
interface Stretch {
  readonly id: string;
  readonly from: number | null;
  readonly to: number;
}

interface Read {
  readonly setUp: StoredSetUp | null;
  readonly moves: Move[] | null;
}

const READ_STRETCHES = {
  name: 'read-stretches',
  text: `
    SELECT (
      SELECT json_build_object('rulesVersion', rules_version, 'format', format, 'challengerDeck', challenger_deck,
        'acceptorDeck', acceptor_deck, 'seed', seed, 'nonce', nonce)
      FROM set_ups WHERE match_id = s.id AND s."from" IS NULL
    ) AS "setUp", (
      SELECT json_agg(move) FROM (
        SELECT seat, action FROM actions
        WHERE match_id = s.id AND sequence > coalesce(s."from", 0) AND sequence <= s."to" ORDER BY sequence
      ) move
    ) AS moves
    FROM ROWS FROM (json_to_recordset($1) AS (id uuid, "from" int, "to" int)) WITH ORDINALITY AS s
    ORDER BY s.ordinality`,
};

/** Rebuilds the state of a match from its log, which is the only truth. */
@Injectable()
export class Replayer {
  private readonly readStretch = gathered<Stretch, Read>((wanted) => this.read(wanted, this.database));

  constructor(
    private readonly database: Database,
    private readonly cache: MatchCache,
    private readonly releases: Releases,
  ) {}

  /** The match as it stood at `version`, which must be committed. */
  async gameAt(row: MatchRow, version = row.version, store: Store = this.database): Promise<Game> {
    const known = this.cache.gameUpTo(row.id, version);
    if (known?.version === version) return known;

    const stretch = { id: row.id, from: known?.version ?? null, to: version };
    const read = store === this.database ? await this.readStretch(stretch) : (await this.read([stretch], store))[0];
    const start = read?.setUp
      ? startGame(toSetUp(read.setUp, await this.releases.numbered(row.release, store)))
      : known;
    const game = start && replayOf(row, start, read?.moves ?? []);
    if (game?.version !== version) throw new Error(`The log of match ${row.id} is incomplete.`);

    if (row.result === null) this.cache.rememberGame(row.id, game);
    return game;
  }

  private read(wanted: readonly Stretch[], store: Store): Promise<Read[]> {
    return store.query(READ_STRETCHES, [JSON.stringify(wanted)]);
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
