// The least that a durable move can cost: node:http and one prepared statement, with no rules and no authentication.
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import pg from 'pg';

const APPEND = {
  name: 'append',
  text: `
    WITH moved AS (UPDATE matches SET version = version + 1 WHERE id = $1 AND version = $2 RETURNING id, version)
    INSERT INTO actions SELECT id, version, $3 FROM moved RETURNING sequence AS version`,
};

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL, max: 10 });
await pool.query(`
  CREATE TABLE matches (id uuid PRIMARY KEY, version int NOT NULL);
  CREATE TABLE actions (match_id uuid, sequence int, action jsonb NOT NULL, PRIMARY KEY (match_id, sequence))`);

async function append(request: IncomingMessage, response: ServerResponse): Promise<void> {
  const { id, version, action } = (await json(request)) as { id: string; version: number; action: object };
  const { rows } = await pool.query(APPEND, [id, version, action]);
  response.statusCode = rows.length > 0 ? 200 : 409;
  response.end(JSON.stringify(rows[0] ?? {}));
}

createServer({ keepAliveTimeout: 0 }, (request, response) => void append(request, response)).listen(
  Number(process.env.PORT),
  '127.0.0.1',
);
