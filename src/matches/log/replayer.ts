import { Injectable } from '@nestjs/common';
import DataLoader from 'dataloader';
import { Releases } from '../../catalogue/releases.js';
import { replay, startGame, type Game, type Move } from '../../engine/index.js';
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

function selectStretch(id: string, from: string, to: string): string {
  return `
    SELECT (
      SELECT json_build_object('rulesVersion', rules_version, 'format', format, 'challengerDeck', challenger_deck,
        'acceptorDeck', acceptor_deck, 'seed', seed, 'nonce', nonce)
      FROM set_ups WHERE match_id = ${id} AND ${from} IS NULL
    ) AS "setUp", (
      SELECT json_agg(json_build_object('seat', seat, 'action', action) ORDER BY sequence)
      FROM actions WHERE match_id = ${id} AND sequence > coalesce(${from}, 0) AND sequence <= ${to}
    ) AS moves`;
}

const READ_STRETCH = { name: 'read-stretch', text: selectStretch('$1::uuid', '$2::int', '$3::int') };
const READ_STRETCHES = {
  name: 'read-stretches',
  text: `${selectStretch('s.id', 's.since', 's.until')}
    FROM unnest($1::uuid[], $2::int[], $3::int[]) WITH ORDINALITY AS s(id, since, until, place) ORDER BY s.place`,
};

/** Rebuilds the state of a match from its log, which is the only truth. */
@Injectable()
export class Replayer {
  /** A list of matches reads all its logs in one statement. */
  private readonly stretches = new DataLoader<Stretch, Read>((wanted) => this.read(wanted, this.database), {
    cache: false,
  });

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
    const read = store === this.database ? await this.stretches.load(stretch) : (await this.read([stretch], store))[0];
    const start = read?.setUp
      ? startGame(toSetUp(read.setUp, await this.releases.numbered(row.release, store)))
      : known;
    const game = start && replayOf(row, start, read?.moves ?? []);
    if (game?.version !== version) throw new Error(`The log of match ${row.id} is incomplete.`);

    if (row.result === null) this.cache.rememberGame(row.id, game);
    return game;
  }

  private read(wanted: readonly Stretch[], store: Store): Promise<Read[]> {
    const [only] = wanted;
    if (only && wanted.length === 1) return store.query(READ_STRETCH, [only.id, only.from, only.to]);
    const column = (key: keyof Stretch): unknown[] => wanted.map((stretch) => stretch[key]);
    return store.query(READ_STRETCHES, [column('id'), column('from'), column('to')]);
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
