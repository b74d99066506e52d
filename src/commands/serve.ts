import { once } from 'node:events';
import { parseArgs } from 'node:util';
import { type Database, openDatabase } from '../platform/database/database.js';
import { createLog, type Log } from '../platform/log.js';
import { readSettings, type Settings } from '../platform/settings.js';
import { skipWasmOptimiser, tuneGarbageCollector } from './tune-v8.js';

const PARENT_CHECK_MS = 250;

export async function run(args: string[]): Promise<void> {
  parseArgs({ args });
  tuneGarbageCollector();
  const settings = readSettings(process.env);
  const log = createLog(settings);
  const stopAsked = Promise.race([
    once(process, 'SIGINT'),
    once(process, 'SIGTERM'),
    ...(isStartedByNpm() ? [parentGone()] : []),
  ]);
  warnOfPath(settings, log);

  const [database, { createServer }] = await Promise.all([openIfEmbedded(settings, log), import('../server.js')]);
  const app = await createServer(settings, { log, database });
  try {
    await app.listen(settings.port, settings.host);
    log.info(`System is up at ${settings.publicUrl}`);
    await stopAsked;
    log.info('Stopping, once the requests in flight are answered');
  } finally {
    await app.close();
  }
}

/**
 * The embedded database starts on its own thread while this one loads the rest. A PostgreSQL server is left until
 * afterwards, since on a slow machine the loading would make its connection time out.
 */
async function openIfEmbedded(settings: Settings, log: Log): Promise<Database | undefined> {
  if (settings.databaseUrl !== undefined) return undefined;
  skipWasmOptimiser();
  return openDatabase(settings, log);
}

/** `npm start` and `npx` pass a signal to a shell, which may die without passing it on. */
function isStartedByNpm(): boolean {
  return /^(?:node dist\/main\.js|['"]?system-ccg['"]?)(?: serve)?$/.test(process.env.npm_lifecycle_script ?? '');
}

function parentGone(): Promise<void> {
  const parent = process.ppid;
  return new Promise((resolve) => {
    setInterval(() => {
      if (process.ppid !== parent) resolve();
    }, PARENT_CHECK_MS).unref();
  });
}

/** Not an error, since the API alone does work behind a proxy that strips the path. */
function warnOfPath({ publicUrl }: Settings, log: Log): void {
  if (new URL(publicUrl).pathname === '/') return;
  log.warn(
    'PUBLIC_URL has a path, under which only the API works: the web client and the links in notices do not. ' +
      'Give the server a host name of its own.',
  );
}
