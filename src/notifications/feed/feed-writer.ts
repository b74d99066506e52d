import { Injectable, type OnModuleInit } from '@nestjs/common';
import { BOT_USERNAME } from '../../accounts/hosts.service.js';
import { AccountDataRegistry } from '../../accounts/lifecycle/account-data.registry.js';
import { OutboxSweeper } from '../../matches/outbox/outbox-sweeper.js';
import { Bus } from '../../platform/bus/bus.js';
import type { Queryable } from '../../platform/database/database.js';
import { Time } from '../../platform/time/time.js';
import { noticesOf } from '../notices/match-notices.js';
import type { MatchNotice } from '../notices/notice.js';
import type { FeedEntry } from './feed.shapes.js';

/** Counters are locked in the order of their ids, so that sweeps on several servers cannot deadlock. */
const APPEND = {
  name: 'append-to-feeds',
  text: `
    WITH new AS (
      SELECT * FROM ROWS FROM (json_to_recordset($1::json) AS (
        "hostId" uuid, kind text, "opponentId" uuid, "matchId" uuid, "matchVersion" int, you text, result jsonb,
        "challengeId" uuid
      )) WITH ORDINALITY AS n
      WHERE (SELECT closed_at FROM accounts WHERE id = n."hostId") IS NULL
    ), counted AS (
      INSERT INTO feeds (host_id, version) SELECT "hostId", count(*) FROM new GROUP BY 1 ORDER BY 1
      ON CONFLICT (host_id) DO UPDATE SET version = feeds.version + excluded.version
      RETURNING host_id, version
    )
    INSERT INTO feed_entries (host_id, version, at, kind, opponent_id, match_id, match_version, you, result, challenge_id)
    SELECT host_id, version + 1 - row_number() OVER (PARTITION BY host_id ORDER BY ordinality DESC),
      $2, kind, "opponentId", "matchId", "matchVersion", you, result, "challengeId"
    FROM new JOIN counted ON host_id = "hostId"`,
};

/** SKIP LOCKED avoids a deadlock with a sweep that holds the feed and waits for the closing account's row. */
const ERASE = {
  name: 'erase-feed',
  text: `
    WITH entries AS (DELETE FROM feed_entries WHERE host_id = $1)
    DELETE FROM feeds WHERE host_id = (SELECT host_id FROM feeds WHERE host_id = $1 FOR UPDATE SKIP LOCKED)`,
};

type NewEntry = Pick<FeedEntry, 'hostId' | 'kind'> &
  Partial<Pick<FeedEntry, 'matchId' | 'matchVersion' | 'you' | 'result' | 'challengeId'>> & { opponentId: string };

export interface ChallengeUpdate {
  readonly id: string;
  readonly challengerId: string;
  readonly opponentId: string | null;
  readonly status: 'OPEN' | 'DECLINED' | 'WITHDRAWN';
}

/** The bus topic on which new entries in a Host's feed are announced. */
export function feedTopic(hostId: string): string {
  return `feed:${hostId}`;
}

/**
 * Writes feed entries in the transaction of the event. A feed stays locked until the commit, and a sweep may wait for
 * it while holding match locks: so call these once, after every other lock has been taken.
 */
@Injectable()
export class FeedWriter implements OnModuleInit {
  constructor(
    private readonly sweep: OutboxSweeper,
    private readonly bus: Bus,
    private readonly time: Time,
    private readonly accountData: AccountDataRegistry,
  ) {}

  onModuleInit(): void {
    this.sweep.register((events, tx) => this.append(events.flatMap(noticesOf).flatMap(entriesOfNotice), tx));
    this.accountData.onClose({ phase: 'afterRename', run: ({ id }, tx) => this.erase(id, tx) });
  }

  /** Tells the other party of each challenge, if it names one, that it was made, declined or withdrawn. */
  appendChallenges(challenges: ChallengeUpdate[], tx: Queryable): Promise<void> {
    return this.append(challenges.flatMap(entriesOfChallenge), tx);
  }

  /** For closing an account. Nothing is written for a closed one, and an entry that races the closure is pruned in time. */
  async erase(hostId: string, tx: Queryable): Promise<void> {
    await tx.query(ERASE, [hostId]);
  }

  private async append(entries: NewEntry[], tx: Queryable): Promise<void> {
    if (entries.length === 0) return;
    await tx.query(APPEND, [JSON.stringify(entries), this.time.now()]);
    tx.afterCommit(() => {
      for (const hostId of new Set(entries.map((entry) => entry.hostId))) this.bus.publish(feedTopic(hostId));
    });
  }
}

function entriesOfNotice({ kind, host, opponent, match }: MatchNotice): NewEntry[] {
  if (host.username === BOT_USERNAME) return [];
  const { id: matchId, version: matchVersion, you, result } = match;
  return [{ hostId: host.id, kind, opponentId: opponent.id, matchId, matchVersion, you, result }];
}

function entriesOfChallenge({ id: challengeId, challengerId, opponentId, status }: ChallengeUpdate): NewEntry[] {
  if (opponentId === null) return [];
  if (status === 'DECLINED') return [{ hostId: challengerId, kind: 'CHALLENGE_DECLINED', opponentId, challengeId }];
  const kind = status === 'OPEN' ? 'CHALLENGE_RECEIVED' : 'CHALLENGE_WITHDRAWN';
  return [{ hostId: opponentId, kind, opponentId: challengerId, challengeId }];
}
