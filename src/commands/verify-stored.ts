import { counted } from '../engine/index.js';
import { checkStoredMatches } from '../matches/records/check-stored.js';
import { openDatabase } from '../platform/database/database.js';
import { createCommandLog } from '../platform/log.js';
import { readSettings, type Settings } from '../platform/settings.js';
import { SECOND } from '../platform/time/durations.js';
import { requireInstallation } from './installation.js';

const PROGRESS_EVERY = 2 * SECOND;

export function run(): Promise<void> {
  return verifyStored(readSettings(process.env), console);
}

/** Findings go to `out.log` and progress to `out.error`. Throws, at the end, if any match differs from its replay. */
export async function verifyStored(settings: Settings, out: Pick<Console, 'log' | 'error'>): Promise<void> {
  const log = createCommandLog();
  await requireInstallation(settings, log);
  const database = await openDatabase(settings, log, { noTimeouts: true });
  try {
    const total = await database.prisma.match.count();
    out.error(`Replaying ${matches(total)}.`);

    let [checked, differing, reportedAt] = [0, 0, performance.now()];
    for await (const { matchId, discrepancy } of checkStoredMatches(database)) {
      checked += 1;
      if (discrepancy !== null) {
        differing += 1;
        out.log(`Match ${matchId}: ${discrepancy}`);
      }
      if (performance.now() - reportedAt >= PROGRESS_EVERY) {
        out.error(`${checked} of ${Math.max(checked, total)} replayed.`);
        reportedAt = performance.now();
      }
    }
    if (differing > 0) throw new Error(`${differing} of ${matches(checked)} did not verify.`);
    out.log(`${matches(checked)} replayed, and none differs.`);
  } finally {
    await database.close();
  }
}

function matches(count: number): string {
  return counted(count, 'match', 'matches');
}
