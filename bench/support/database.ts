import pg from 'pg';
import { startPostgres } from '../../scripts/support/postgres.js';
import { required } from '../../scripts/support/required.js';
import { onCleanUp } from './clean-up.js';
import type { Storage } from './measured-server.js';

export class Database implements Storage {
  readonly pool: pg.Pool;
  readonly settings: Storage['settings'];

  /** A PostgreSQL server for one contender alone, since WAL is counted for a whole server. */
  static async start(): Promise<Database> {
    const postgres = await startPostgres();
    onCleanUp(postgres.stop);
    return new Database(postgres.url);
  }

  constructor(readonly url: string) {
    this.settings = { DATABASE_URL: url };
    this.pool = new pg.Pool({ connectionString: url, max: 1 });
    // An idle connection is cut when its server stops.
    this.pool.on('error', () => {});
  }

  async rows<Row extends pg.QueryResultRow>(text: string, values?: unknown[]): Promise<Row[]> {
    return (await this.pool.query<Row>(text, values)).rows;
  }

  /** The first column of the first row. */
  async value<T>(text: string, values?: unknown[]): Promise<T> {
    const [row] = await this.rows(text, values);
    return Object.values(required(row, `a row from ${text}`))[0] as T;
  }

  /** How many bytes of WAL have ever been written. */
  walBytes(): Promise<number> {
    return this.value(`SELECT (pg_current_wal_insert_lsn() - '0/0')::float8`);
  }

  /** Nobody else may be connected. */
  async copyAs(name: string): Promise<Database> {
    await this.rows(`CREATE DATABASE ${name} TEMPLATE ${new URL(this.url).pathname.slice(1)}`);
    return new Database(new URL(name, this.url).href);
  }
}
