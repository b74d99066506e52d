import { createHash, randomUUID } from 'node:crypto';
import { existsSync, rmSync } from 'node:fs';
import { cp, mkdtemp, readFile, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { type Database, openDatabase } from '../../src/platform/database/database.js';
import { readMigrations } from '../../src/platform/database/migrations.js';
import { createLog } from '../../src/platform/log.js';
import { readSettings } from '../../src/platform/settings.js';

export interface FreshDatabase {
  /** The settings that lead a server to it. */
  env: Record<string, string>;
  /** Present if it is open already, and then a server must be given this instead of opening it. */
  opened?: Database;
  drop(): Promise<void>;
}

const server = process.env.TEST_DATABASE_URL;

/** For tests that need several connections, which the embedded database cannot give. */
export const describeOnServer = server ? describe : describe.skip;

/** A database with no data: on the server at TEST_DATABASE_URL if that is set, and otherwise embedded. */
export function freshDatabase(): Promise<FreshDatabase> {
  return server ? freshOnServer(server) : freshEmbedded();
}

/** The same, but much sooner: an embedded one is this worker's own, emptied. Only a `TestServer` can open it. */
export async function reusedDatabase(): Promise<FreshDatabase> {
  if (server || worker.databaseInUse) return freshDatabase();
  worker.databaseInUse = true;
  const { env, opened } = await (worker.database ??= openForWorker());
  await opened.execute(TRUNCATE_ALL);
  return { env, opened, drop: async () => void (worker.databaseInUse = false) };
}

const TRUNCATE_ALL = `
  DO $$ BEGIN EXECUTE (
    SELECT format('TRUNCATE %s RESTART IDENTITY', string_agg(format('%I.%I', schemaname, tablename), ', '))
    FROM pg_tables
    WHERE schemaname = 'public' AND tablename <> '_prisma_migrations'
      OR schemaname = 'pgboss' AND tablename IN ('job', 'archive')
  ); END $$`;

/** Jest has no hook for the end of a worker, so this database is never closed: it just lets the process exit. */
async function openForWorker() {
  const { env } = await freshEmbedded();
  worker.process.once('worker', (thread) => thread.unref());
  const opened = await openDatabase(readSettings(env), createLog({ logLevel: 'silent' }));
  opened.close = async () => {};
  const { pool } = opened;
  pool.options.allowExitOnIdle = true;
  worker.process.once('exit', () => {
    for (const directory of [env.DATA_DIR, pool.options.host!]) rmSync(directory, { recursive: true, force: true });
  });
  // Jest ends a worker that has grown too large with this signal.
  worker.process.once('SIGTERM', () => worker.process.exit(143));
  return { env, opened };
}

export async function freshEmbedded(): Promise<FreshDatabase> {
  const directory = await mkdtemp(join(tmpdir(), 'system-ccg-test-'));
  await cp(await migratedTemplate(), directory, { recursive: true });
  return { env: { DATA_DIR: directory }, drop: () => rm(directory, { recursive: true, force: true }) };
}

async function freshOnServer(serverUrl: string): Promise<FreshDatabase> {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const url = new URL(serverUrl);
  url.pathname = name;
  await administer(serverUrl, `CREATE DATABASE ${name}`);
  return { env: { DATABASE_URL: url.href }, drop: () => administer(serverUrl, `DROP DATABASE ${name} WITH (FORCE)`) };
}

async function administer(serverUrl: string, sql: string) {
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

/** Making an embedded database takes seconds and copying one does not, so one is kept between runs. */
async function migratedTemplate() {
  const { dependencies } = JSON.parse(await readFile(new URL('../../package.json', import.meta.url), 'utf8'));
  const recipe = JSON.stringify([dependencies['@electric-sql/pglite'], process.getuid?.(), await readMigrations()]);
  const template = join(
    tmpdir(),
    `system-ccg-template-${createHash('sha256').update(recipe).digest('hex').slice(0, 16)}`,
  );
  if (existsSync(template)) return template;

  const draft = await mkdtemp(`${template}-`);
  const database = await openDatabase(readSettings({ DATA_DIR: draft }), createLog({ logLevel: 'silent' }));
  await database.close();
  await rename(draft, template).catch(async (error) => {
    await rm(draft, { recursive: true });
    // Another test file may have finished its own first.
    if (!existsSync(template)) throw error;
  });
  return template;
}
