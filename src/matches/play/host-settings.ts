import { bySeat, type BySeat } from '../../engine/index.js';
import type { Queryable } from '../../platform/database/database.js';
import { DEFAULT_STOPS, type Stop } from './orders.js';

/** What a Host has chosen outside any match, and brings to a new one. */
export interface HostSettings {
  readonly stops: Stop[];
  readonly vacationUntil: Date | null;
  readonly timeZone: string;
}

const READ = {
  name: 'host-settings',
  text: `
    SELECT coalesce((SELECT stops FROM default_stops WHERE account_id = host.id), $4) AS stops,
      (SELECT max(ends_at) FROM vacations WHERE account_id = host.id AND ends_at > $3) AS "vacationUntil",
      coalesce((SELECT time_zone FROM clock_settings WHERE account_id = host.id), 'UTC') AS "timeZone"
    FROM (VALUES (1, $1::uuid), (2, $2::uuid)) AS host (place, id) ORDER BY place`,
};

export async function readHostSettings(ids: BySeat<string>, now: Date, db: Queryable): Promise<BySeat<HostSettings>> {
  const rows = await db.query<HostSettings>(READ, [ids.FIRST, ids.SECOND, now, DEFAULT_STOPS]);
  const [first, second] = rows as [HostSettings, HostSettings];
  return bySeat((seat) => (seat === 'FIRST' ? first : second));
}
