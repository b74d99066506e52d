// Measures how soon a server is ready, and how much memory it needs while a club plays on it. It needs Linux.
// Usage: npm run bench:club -- [--hosts 200] [--seconds 30] [--cap 512] [--postgres] [--server other/dist/main.js]
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { startPostgres } from '../scripts/support/postgres.js';
import { BUILT_SERVER } from '../scripts/support/server-process.js';
import { until } from '../scripts/support/until.js';
import { CappedServer } from './club/capped-server.js';
import { Club, PASSWORD } from './club/club.js';
import { formatNumber } from './support/report.js';
import { median } from './support/statistics.js';

const { values } = parseArgs({
  options: {
    hosts: { type: 'string', default: '200' },
    seconds: { type: 'string', default: '30' },
    cap: { type: 'string', default: '512' },
    postgres: { type: 'boolean' },
    server: { type: 'string', default: BUILT_SERVER },
  },
});

const directory = mkdtempSync(join(tmpdir(), 'system-ccg-club-'));
process.once('exit', () => rmSync(directory, { recursive: true, force: true }));
const postgres = values.postgres ? await startPostgres() : undefined;
const backups = join(directory, 'backups');
const env = {
  DATA_DIR: join(directory, 'data'),
  DATABASE_URL: postgres?.url,
  ADMIN_PASSWORD: PASSWORD,
  RATE_LIMITS: 'off',
  LOG_LEVEL: 'error',
};

async function start(name: string, more: Record<string, string> = {}): Promise<CappedServer> {
  const server = await CappedServer.start(values.server, { ...env, ...more }, Number(values.cap));
  console.log(`${name}: ready in ${formatNumber(server.readyAfterMs)} ms; peak ${server.takePeak()} MB.`);
  return server;
}

async function backUpAgain(): Promise<void> {
  for (const name of readdirSync(backups)) rmSync(join(backups, name));
  await until('a backup', () => readdirSync(backups).some((name) => name.endsWith('.backup')));
}

await (await start('First start')).stop();
await (await start('Later start')).stop();
const server = await start('With backups', { BACKUP_DIR: backups });
const club = await Club.found(server.url, Number(values.hosts));
console.log(`${values.hosts} Hosts sign up, start two matches each and open a socket: peak ${server.takePeak()} MB.`);

const stages: Record<string, () => Promise<unknown>> = {
  'Play alone': () => sleep(Number(values.seconds) * 1000),
  'Play and a backup': backUpAgain,
  'Play, the IDE, the reference, a workbook and a picture': () => club.useRareParts(),
  'Play and the hard bot': () => club.playHardBot(),
  'Play and a playtest': () => club.runPlaytest(),
  'Play and another backup': backUpAgain,
};
for (const [name, stage] of Object.entries(stages)) {
  const waits = await club.playDuring(stage());
  const [usual, worst] = [median(waits), Math.max(...waits)].map(formatNumber);
  console.log(`${name}: peak ${server.takePeak()} MB; ${waits.length} moves, median ${usual} ms, worst ${worst} ms.`);
}

await server.stop();
await postgres?.stop();
console.log(`The server stayed under ${values.cap} MB.`);
process.exit(0);
