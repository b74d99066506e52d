import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Game } from '../../engine/index.js';
import { Settings } from '../../platform/settings.js';
import type { MatchRow } from '../match-row.js';

/**
 * Committed states of recent matches. Nothing depends on it being complete or current: a game is only ever a head
 * start on a replay, and a row only a guess that the append checks.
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

  /** A finished match makes room for running ones. */
  rememberGame(matchId: string, game: Game): void {
    if (game.result) this.games?.delete(matchId);
    else if (game.version > (this.games?.peek(matchId)?.version ?? -1)) this.games?.set(matchId, game);
  }

  rememberRow(row: MatchRow): void {
    if (row.result) this.rows?.delete(row.id);
    else if (row.revision > (this.rows?.peek(row.id)?.revision ?? -1)) this.rows?.set(row.id, row);
  }
}
