import type pg from 'pg';
import PgBoss from 'pg-boss';
import { applyMigration, CREATE_HISTORY, type Migration } from '../database/migrations.js';
import type { Header } from './format.js';
import { ownObjects, type Table } from './tables.js';

/* Takes the schema down and builds it again, all inside the caller's transaction and with an owner's rights alone. */

const DROPS = `
  SELECT format('DROP TABLE IF EXISTS %s CASCADE', oid::regclass) AS sql
    FROM ${ownObjects('pg_class', 'relnamespace')} AND relkind IN ('r', 'p')
  UNION ALL SELECT format('DROP ROUTINE IF EXISTS %s CASCADE', oid::regprocedure)
    FROM ${ownObjects('pg_proc', 'pronamespace')}
  UNION ALL SELECT format('DROP TYPE IF EXISTS %s CASCADE', oid::regtype)
    FROM ${ownObjects('pg_type', 'typnamespace')} AND typtype = 'e'`;

const FOREIGN_KEYS = `
  SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS drop,
    format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS add
  FROM ${ownObjects('pg_constraint', 'connamespace')} AND contype = 'f' AND conparentid = 0`;

const CATCH_UP_SEQUENCES = `
  SELECT format('SELECT setval(%L, max(%I)) FROM %s', sequence, attname, attrelid::regclass) AS sql
  FROM pg_attribute, pg_get_serial_sequence(attrelid::regclass::text, attname) AS sequence
  WHERE attrelid = ANY($1::regclass[]) AND attnum > 0 AND NOT attisdropped AND sequence IS NOT NULL`;

/** Dropping a table fires none of the triggers that refuse to delete its rows. */
export async function dropEverything(client: pg.ClientBase): Promise<void> {
  await runEach(client, DROPS);
  await client.query('DROP SCHEMA IF EXISTS pgboss CASCADE');
}

export async function applyMigrations(client: pg.ClientBase, migrations: readonly Migration[]): Promise<void> {
  await client.query(CREATE_HISTORY);
  for (const migration of migrations) await applyMigration(client, migration);
}

/** A server sets the queues' options when it starts. */
export async function createQueues(client: pg.ClientBase, queues: Header['queues']): Promise<void> {
  // pg-boss wraps its script in a transaction with time limits, whose COMMIT would end ours.
  await client.query(PgBoss.getConstructionPlans('pgboss').replace(/^\s*(BEGIN|COMMIT|SET LOCAL .*);/gm, ''));
  const boss = new PgBoss({ db: { executeSql: (text, values) => client.query(text, values) } });
  for (const queue of queues) await boss.createQueue(queue.name, queue);
}

/** Lets `load` fill the tables in any order. Every reference is checked afterwards. */
export async function whileLoading(client: pg.ClientBase, tables: Table[], load: () => Promise<void>): Promise<void> {
  const { rows: keys } = await client.query<{ drop: string; add: string }>(FOREIGN_KEYS);
  for (const { drop } of keys) await client.query(drop);
  await load();
  for (const { add } of keys) await client.query(add);
  await runEach(client, CATCH_UP_SEQUENCES, [tables.map(({ name }) => name)]);
}

async function runEach(client: pg.ClientBase, statements: string, values: unknown[] = []): Promise<void> {
  for (const { sql } of (await client.query<{ sql: string }>(statements, values)).rows) await client.query(sql);
}
