import { ReleaseStore } from '../../catalogue/releases/release-store.js';
import { startGame, type Move, type ResultReason, type Seat } from '../../engine/index.js';
import { BEFORE_EVERY_ID } from '../../platform/api/paging.js';
import type { Database } from '../../platform/database/database.js';
import { isDatabaseUnavailable } from '../../platform/database/errors.js';
import { toSetUp, type StoredSetUp } from '../log/stored-set-up.js';
import { checkCommitment, checkResult, checkRulesVersion, ensure, replayLog } from './checks.js';

const BATCH = 100;

/** One statement sees a row and its log at one instant, so a match that is being played still agrees with itself. */
const NEXT_BATCH = {
  name: 'matches-to-verify',
  text: `
    SELECT m.id, m.release, m.version, m.status, m.awaiting, m.winner, m.reason, m.seed_commitment AS "seedCommitment", (
      SELECT json_build_object('rulesVersion', rules_version, 'format', format, 'challengerDeck', challenger_deck,
        'acceptorDeck', acceptor_deck, 'seed', seed, 'nonce', nonce)
      FROM set_ups WHERE match_id = m.id
    ) AS "setUp", (
      SELECT json_agg(json_build_object('version', sequence, 'seat', seat, 'action', action) ORDER BY sequence)
      FROM actions WHERE match_id = m.id
    ) AS log
    FROM matches m WHERE m.id > $1 ORDER BY m.id LIMIT ${BATCH}`,
};

interface StoredMatch {
  readonly id: string;
  readonly release: number;
  readonly version: number;
  readonly status: string;
  readonly awaiting: Seat | null;
  readonly winner: Seat | null;
  readonly reason: ResultReason | null;
  readonly seedCommitment: string;
  readonly setUp: StoredSetUp | null;
  readonly log: (Move & { version: number })[] | null;
}

export interface Verdict {
  readonly matchId: string;
  /** Where the match first differs from its replay, if it does. */
  readonly discrepancy: string | null;
}

/** Replays every stored match, oldest first. It takes no locks, and holds one batch in memory. */
export async function* checkStoredMatches(database: Database): AsyncGenerator<Verdict> {
  const releases = new ReleaseStore(database);
  let after = BEFORE_EVERY_ID;
  let batch: StoredMatch[];
  do {
    batch = await database.query<StoredMatch>(NEXT_BATCH, [after]);
    for (const match of batch) {
      yield { matchId: match.id, discrepancy: await discrepancyIn(match, releases) };
      after = match.id;
    }
  } while (batch.length === BATCH);
}

/** A damaged row can make the engine throw anything, and must not hide the matches after it. */
async function discrepancyIn(match: StoredMatch, releases: ReleaseStore): Promise<string | null> {
  try {
    await check(match, releases);
    return null;
  } catch (error) {
    if (isDatabaseUnavailable(error)) throw error;
    return (error as Error).message;
  }
}

async function check({ setUp, log, ...row }: StoredMatch, releases: ReleaseStore): Promise<void> {
  ensure(setUp !== null, 'Its set-up is missing.');
  checkRulesVersion(setUp.rulesVersion);
  checkCommitment(setUp.seed, row.seedCommitment);

  const game = replayLog(startGame(toSetUp(setUp, await releases.byNumber(row.release))), log ?? []);
  const asked = game.prompt?.seat ?? null;
  ensure(row.version === game.version, `Its row is at version ${row.version}, but its log ends at ${game.version}.`);
  checkResult(row.reason && { winner: row.winner, reason: row.reason }, game);
  ensure(row.awaiting === asked, `Its row awaits ${row.awaiting ?? 'nobody'}, but its log asks ${asked ?? 'nobody'}.`);
  ensure(
    row.status === (asked ? 'ACTIVE' : 'FINISHED'),
    `Its row is ${row.status}, but its log asks ${asked ?? 'nobody'}.`,
  );
}
