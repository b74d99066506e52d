import { createHash, randomUUID } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import type pg from 'pg';
import type { Log } from '../log.js';

export interface Migration {
  name: string;
  sql: string;
}

const FOLDER = new URL('../../../prisma/migrations/', import.meta.url);

/** The lock and the table are Prisma's own, so its tools read this history as theirs. */
export const LOCK_SCHEMA = 'SELECT pg_advisory_xact_lock(72707369)';

export const CREATE_HISTORY = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id varchar(36) PRIMARY KEY,
    checksum varchar(64) NOT NULL,
    finished_at timestamptz,
    migration_name varchar(255) NOT NULL,
    logs text,
    rolled_back_at timestamptz,
    started_at timestamptz NOT NULL DEFAULT now(),
    applied_steps_count integer NOT NULL DEFAULT 0
  )`;

const APPLIED = 'SELECT migration_name AS name FROM _prisma_migrations WHERE finished_at IS NOT NULL';

const RECORD = `
  INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
  VALUES ($1, $2, $3, clock_timestamp(), 1)`;

/** This release's migrations, oldest first. */
export async function readMigrations(): Promise<Migration[]> {
  const entries = await readdir(FOLDER, { withFileTypes: true });
  const names = entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
  return Promise.all(
    names.sort().map(async (name) => ({ name, sql: await readFile(new URL(`${name}/migration.sql`, FOLDER), 'utf8') })),
  );
}

/** Applies the migrations that the database lacks, each whole or not at all. Servers may do so at the same time. */
export async function migrate(pool: pg.Pool, log: Log): Promise<void> {
  const migrations = await readMigrations();
  const client = await pool.connect();
  try {
    for (;;) {
      await client.query(`BEGIN; ${LOCK_SCHEMA}; ${CREATE_HISTORY}`);
      const next = await firstMissing(client, migrations);
      if (next) await applyMigration(client, next);
      await client.query('COMMIT');
      if (!next) return;
      log.info({ migration: next.name }, 'Migrated the database');
    }
  } catch (error) {
    await client.query('ROLLBACK').catch(() => undefined);
    throw error;
  } finally {
    client.release();
  }
}

/** Call it in a transaction that holds the lock. */
export async function applyMigration(client: pg.ClientBase, { name, sql }: Migration): Promise<void> {
  await client.query(sql);
  await client.query(RECORD, [randomUUID(), createHash('sha256').update(sql).digest('hex'), name]);
}

async function firstMissing(client: pg.ClientBase, migrations: Migration[]): Promise<Migration | undefined> {
  const applied = (await client.query<{ name: string }>(APPLIED)).rows.map(({ name }) => name);
  const unknown = applied.find((name) => !migrations.some((migration) => migration.name === name));
  if (unknown !== undefined) {
    throw new Error(
      `This database belongs to a newer release of system-ccg: it has the migration ${unknown}. Upgrade system-ccg to use it.`,
    );
  }
  return migrations.find(({ name }) => !applied.includes(name));
}
