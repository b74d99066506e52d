import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { LOCK_SCHEMA, type Migration } from '../database/migrations.js';
import { fromNewerRelease, type Batch, type Header } from './format.js';
import { applyMigrations, createQueues, dropEverything, whileLoading } from './schema.js';
import { listTables, namesOf, type Table } from './tables.js';

export interface Restoration {
  readonly rows: number;
  /** How many migrations the backup was brought up through. */
  readonly migrated: number;
  /** Tables in the backup that no migration makes, so that someone else put them in its database. */
  readonly leftOut: string[];
}

const BEGIN = `BEGIN; SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0; ${LOCK_SCHEMA}`;

const OTHER_PROCESSES = `
  SELECT FROM pg_stat_activity
  WHERE datname = current_database() AND application_name LIKE 'system-ccg%' AND pid <> pg_backend_pid()`;

/** Replaces the database with a backup, in one transaction. `migrations` are this release's. */
export async function restore(
  client: pg.ClientBase,
  { header, batches }: { header: Header; batches: AsyncIterable<Batch> },
  migrations: readonly Migration[],
  { overwrite = false } = {},
): Promise<Restoration> {
  const unknown = header.migrations.find((had) => !migrations.some(({ name }) => name === had));
  if (unknown !== undefined) throw fromNewerRelease(`it has the migration ${unknown}`);
  const earlier = migrations.filter(({ name }) => header.migrations.includes(name));
  const later = migrations.filter((migration) => !earlier.includes(migration));

  await requireNoServer(client);
  await client.query(BEGIN);
  await emptyDatabase(client, overwrite);
  await applyMigrations(client, earlier);
  await createQueues(client, header.queues);
  const loaded = await load(client, batches);
  await applyMigrations(client, later);
  await client.query(`ANALYZE ${namesOf((await listTables(client)).data)}`);
  await client.query('COMMIT');
  return { ...loaded, migrated: later.length };
}

/** A running server would keep its caches of the old data. Retries briefly, for one that has just stopped. */
async function requireNoServer(client: pg.ClientBase): Promise<void> {
  for (let attempts = 1; (await client.query(OTHER_PROCESSES)).rows.length > 0; attempts++) {
    if (attempts === 10) throw new Error('Another system-ccg process is using this database. Stop every server first.');
    await sleep(100);
  }
}

async function emptyDatabase(client: pg.ClientBase, overwrite: boolean): Promise<void> {
  const { data: tables, isMigrated } = await listTables(client);
  if (!isMigrated && tables.length === 0) return;
  if (!overwrite && (!isMigrated || (await hasRows(client, tables)))) {
    throw new Error('The database is not empty. Restore into a new one, or add --overwrite to replace all it holds.');
  }
  await dropEverything(client);
}

async function hasRows(client: pg.ClientBase, tables: Table[]): Promise<boolean> {
  for (const { name } of tables) {
    if ((await client.query(`SELECT FROM ${name} LIMIT 1`)).rows.length > 0) return true;
  }
  return false;
}

async function load(client: pg.ClientBase, batches: AsyncIterable<Batch>): Promise<Omit<Restoration, 'migrated'>> {
  const { data: tables } = await listTables(client);
  const leftOut = new Set<string>();
  let rows = 0;
  // The backup has its own copy of any row that a migration inserts.
  await client.query(`TRUNCATE ${namesOf(tables)}`);
  await whileLoading(client, tables, async () => {
    for await (const batch of batches) {
      const table = tables.find(({ name }) => name === batch.table);
      if (table) rows += await insert(client, table, batch);
      else leftOut.add(batch.table);
    }
  });
  return { rows, leftOut: [...leftOut] };
}

async function insert(client: pg.ClientBase, { name, types }: Table, { columns, rows }: Batch): Promise<number> {
  const values = columns.map((column, place) => {
    const type = Object.hasOwn(types, column) ? types[column] : undefined;
    if (type === undefined)
      throw new Error(`The backup has a column "${column}" in ${name}, which no migration makes.`);
    return `(line ->> ${place})::${type}`;
  });
  const statement = `
    INSERT INTO ${name} (${columns.map((column) => pg.escapeIdentifier(column)).join()}) OVERRIDING SYSTEM VALUE
    SELECT ${values.join()} FROM jsonb_array_elements($1) AS line`;
  await client.query(statement, [`[${rows.join()}]`]).catch((cause: unknown) => {
    throw new Error(`The backup's rows for ${name} could not be loaded: ${(cause as Error).message}.`, { cause });
  });
  return rows.length;
}
