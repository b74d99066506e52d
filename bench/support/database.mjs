import pg from 'pg';
import { startPostgres } from '../../scripts/postgres.mjs';
import { atCleanUp } from './clean-up.mjs';

export class Database {
  /** A PostgreSQL server for one contender alone, since WAL is counted for a whole server. */
  static async start() {
    const postgres = await startPostgres();
    atCleanUp(postgres.stop);
    return new Database(postgres.url);
  }

  constructor(url) {
    this.url = url;
    this.pool = new pg.Pool({ connectionString: url, max: 1 });
    // An idle connection is cut when its server stops.
    this.pool.on('error', () => {});
  }

  async rows(text, values) {
    return (await this.pool.query(text, values)).rows;
  }

  async value(text, values) {
    return Object.values((await this.rows(text, values))[0])[0];
  }

  /** How many bytes of WAL have ever been written. */
  walBytes() {
    return this.value(`SELECT (pg_current_wal_insert_lsn() - '0/0')::float8`);
  }

  /** Nobody else may be connected. */
  async copyAs(name) {
    await this.rows(`CREATE DATABASE ${name} TEMPLATE ${new URL(this.url).pathname.slice(1)}`);
    return new Database(new URL(name, this.url).href);
  }
}
