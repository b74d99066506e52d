import { openDatabase } from '../../src/platform/database/database.js';
import { createLog } from '../../src/platform/log.js';
import { readSettings } from '../../src/platform/settings.js';

const MATCHES = `
  SELECT id, version, winner, reason, (terms->'rated')::boolean AS rated,
    json_build_object('FIRST', first_id, 'SECOND', second_id) AS hosts,
    (SELECT coalesce(json_agg(a ORDER BY sequence), '[]') FROM actions a WHERE match_id = m.id) AS log
  FROM matches m`;

const RATINGS = `
  SELECT account_id AS "hostId", rating, wins, losses, (
    SELECT coalesce(json_agg(c ORDER BY number), '[]') FROM rating_changes c WHERE account_id = r.account_id
  ) AS changes
  FROM ratings r`;

/** Reads the tables themselves, so that no server's cache can stand in for what was never stored. */
export async function readStored(env: Record<string, string>): Promise<{ matches: unknown[]; ratings: unknown[] }> {
  const database = await openDatabase(readSettings(env), createLog({ logLevel: 'error' }), { noTimeouts: true });
  try {
    return { matches: (await database.execute(MATCHES)).rows, ratings: (await database.execute(RATINGS)).rows };
  } finally {
    await database.close();
  }
}
