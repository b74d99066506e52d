import { randomBytes } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { lstat, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import pg from 'pg';
import { flush } from '../database/flush.js';
import { BACKUP_TYPE, BACKUP_VERSION, END, type Header, type Heading } from './format.js';
import { HISTORY, JOBS, listTables, namesOf, type Table } from './tables.js';

export interface BackUpOptions {
  readonly overwrite?: boolean;
  readonly signal?: AbortSignal;
}

/** Rows differ in size, from an action to a picture, so each batch is sized by the one before it. */
const BATCH = { firstRows: 10, mostRows: 500, characters: 2 ** 19 };

/** One snapshot, in which values are printed the same whatever the server's own settings. */
const BEGIN = `
  BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY;
  SET LOCAL extra_float_digits = 3; SET LOCAL IntervalStyle = postgres;
  SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0`;

const MIGRATIONS = `SELECT migration_name AS name FROM ${HISTORY} WHERE finished_at IS NOT NULL ORDER BY 1`;

/** Writes the whole installation as it stood at one instant, and returns how many rows that was. */
export async function backUp(client: pg.ClientBase, file: string, options: BackUpOptions = {}): Promise<number> {
  await client.query(BEGIN);
  const { data: tables, isMigrated } = await listTables(client);
  if (!isMigrated) throw noInstallation();
  // This lock blocks a migration, and nothing else.
  await client.query(`LOCK ${namesOf(tables)} IN ACCESS SHARE MODE`);

  let count = 0;
  async function* lines(): AsyncGenerator<string> {
    yield `${JSON.stringify(await headerOf(client, tables))}\n`;
    for (const table of tables) {
      yield `${JSON.stringify({ table: table.name, columns: Object.keys(table.types) } satisfies Heading)}\n`;
      for await (const rows of rowsOf(client, table)) {
        count += rows.length;
        yield `${rows.join('\n')}\n`;
      }
    }
    yield `${END}\n`;
  }
  await writeAtomically(file, lines(), options);
  return count;
}

export function noInstallation(): Error {
  return new Error('There is no installation of system-ccg to back up. Check DATABASE_URL or DATA_DIR.');
}

async function headerOf(client: pg.ClientBase, tables: Table[]): Promise<Header> {
  const migrations = (await client.query<{ name: string }>(MIGRATIONS)).rows.map(({ name }) => name);
  const queues = tables.some(({ name }) => name === JOBS)
    ? (await client.query<Header['queues'][number]>('SELECT name, policy FROM pgboss.queue ORDER BY name')).rows
    : [];
  return { type: BACKUP_TYPE, backupVersion: BACKUP_VERSION, createdAt: new Date().toISOString(), migrations, queues };
}

async function* rowsOf(client: pg.ClientBase, { name, types }: Table): AsyncGenerator<string[]> {
  const values = Object.keys(types).map((column) => `${pg.escapeIdentifier(column)}::text`);
  const wanted = name === JOBS ? `WHERE state < 'completed'` : '';
  await client.query(`
    DECLARE source NO SCROLL CURSOR FOR SELECT array_to_json(ARRAY[${values.join()}])::text AS line FROM ${name} ${wanted}`);
  for (let count = BATCH.firstRows; ;) {
    const { rows } = await client.query<{ line: string }>(`FETCH ${count} FROM source`);
    if (rows.length === 0) break;
    yield rows.map(({ line }) => line);
    const characters = rows.reduce((sum, { line }) => sum + line.length, 0);
    count = Math.min(BATCH.mostRows, Math.ceil((rows.length * BATCH.characters) / characters));
  }
  await client.query('CLOSE source');
}

/** Writes to a temporary file, flushes it and renames it, so that `file` is never partial. */
async function writeAtomically(file: string, text: AsyncIterable<string>, options: BackUpOptions): Promise<void> {
  const { overwrite = false, signal } = options;
  await requireWritable(file, overwrite);
  const partial = `${file}.${randomBytes(4).toString('hex')}.partial`;
  try {
    await pipeline(text, createGzip(), createWriteStream(partial, { flags: 'wx', mode: 0o600, flush: true }), {
      signal,
    });
    await requireWritable(file, overwrite);
    await rename(partial, file);
    await flush(dirname(file));
  } finally {
    await rm(partial, { force: true });
  }
}

async function requireWritable(file: string, overwrite: boolean): Promise<void> {
  const existing = await lstat(file).catch(() => undefined);
  if (existing && !existing.isFile()) throw new Error(`${file} exists, and is not a plain file. Name a new file.`);
  if (existing && !overwrite) throw new Error(`${file} exists. Name a new file, or add --overwrite.`);
}
