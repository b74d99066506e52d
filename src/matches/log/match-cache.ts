import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Game } from '../../engine/index.js';
import { Settings } from '../../platform/settings.js';
import type { MatchRow } from '../match-row.js';

/**
 * LRU caches of recent matches, as committed. Stale entries are harmless: a cached game is only a starting point for a
 * replay, and the append's optimistic lock rejects a stale row.
 */
@Injectable()
export class MatchCache {
  private readonly games: LRUCache<string, Game> | undefined;
  private readonly rows: LRUCache<string, MatchRow> | undefined;

  constructor({ matchCacheSize: max }: Settings) {
    if (max === 0) return;
    this.games = new LRUCache({ max });
    this.rows = new LRUCache({ max });
  }

  /** The latest known state of a match, if that is not past `version`. */
  gameUpTo(matchId: string, version: number): Game | undefined {
    const game = this.games?.get(matchId);
    return game && game.version <= version ? game : undefined;
  }

  row(matchId: string): MatchRow | undefined {
    return this.rows?.get(matchId);
  }

  /** A finished match is evicted. */
  setGame(matchId: string, game: Game): void {
    if (game.result) this.games?.delete(matchId);
    else if (game.version > (this.games?.peek(matchId)?.version ?? -1)) this.games?.set(matchId, game);
  }

  setRow(row: MatchRow): void {
    if (row.result) this.rows?.delete(row.id);
    else if (row.revision > (this.rows?.peek(row.id)?.revision ?? -1)) this.rows?.set(row.id, row);
  }
}
