import type { Socket } from 'node:net';
import pg from 'pg';
import type { Log } from '../log.js';
import { ConnectionQueue } from './connection-queue.js';
import { isDatabaseUnavailable, isDiskFailure } from './errors.js';

/** How long to wait for a connection or an answer before PostgreSQL counts as unavailable. */
export const SERVER_TIMEOUT_MS = 5000;

export function serverConnection(url: string): pg.ClientConfig {
  return {
    connectionString: url,
    application_name: 'system-ccg',
    connectionTimeoutMillis: SERVER_TIMEOUT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  };
}

/**
 * Prisma reads and writes times as if the session were in UTC, and pg parses only ISO dates. PostgreSQL's JIT would
 * spend longer compiling a batched look-up, whose size it has to guess, than any of ours takes to run. These are not
 * in the start-up packet, in which PgBouncer refuses what it does not know.
 */
const START_SESSION = `
  SELECT pg_backend_pid() AS backend, set_config('TimeZone', 'UTC', false), set_config('DateStyle', 'ISO', false),
    set_config('jit', 'off', false)`;
const LIMIT_IDLING = `SELECT set_config('idle_in_transaction_session_timeout', $1, false)`;

/** A burst of transactions may take this share of the connections, and so may one of `runInTurn`. */
const SHARE = 0.4;

export interface Timeouts {
  /** For an answer. */
  readonly socketMs: number;
  /** For the next statement of a transaction. It frees the row locks of a server that has vanished in the middle. */
  readonly idleInTransactionMs: number;
}

/** A pg pool that keeps a connection after an SQL error, and destroys it when the server stops responding. */
export class Pool extends pg.Pool {
  /** Hears of every such error, whoever sent the statement. */
  onDiskFailure: ((error: Error) => void) | undefined;
  readonly transactions: ConnectionQueue;
  private readonly statements: ConnectionQueue;
  private readonly backends = new Map<number, pg.ClientBase>();
  private readonly inUse = new Set<pg.ClientBase & { readyForQuery?: boolean }>();

  constructor(
    config: pg.PoolConfig,
    log: Log,
    private readonly timeouts?: Timeouts,
  ) {
    super(config);
    const atOnce = Math.ceil(SHARE * this.options.max);
    this.transactions = new ConnectionQueue(this, { atOnce, rests: true });
    this.statements = new ConnectionQueue(this, { atOnce, rests: false });
    Object.assign(this.options, { onConnect: (client: pg.Client) => this.startSession(client) });
    // Prisma calls `query`, and pg's own drops the connection after any error: the embedded database has only one.
    Object.assign(this, { query: this.runInTurn.bind(this) });
    this.on('acquire', (client) => this.inUse.add(client));
    this.on('release', (_error, client) => this.inUse.delete(client));
    this.on('error', (err) => {
      log.warn({ err }, 'Lost an idle database connection');
    });
  }

  /** In the pool, or for a turn at it. */
  get allWaitingCount(): number {
    return this.waitingCount + this.transactions.waitingCount + this.statements.waitingCount;
  }

  /** Whether somebody waits for a connection while all are at work. */
  get isHoldingUp(): boolean {
    return this.waitingCount > 0 && [...this.inUse].every((client) => !client.readyForQuery);
  }

  async run(query: pg.QueryConfig): Promise<pg.QueryResult> {
    const client = await this.connect();
    let broken = false;
    try {
      return await client.query(query);
    } catch (error) {
      // A script that fails after its BEGIN leaves the transaction open.
      broken = isDatabaseUnavailable(error) || !(await rollBack(client));
      throw error;
    } finally {
      client.release(broken);
    }
  }

  /** `run`, for a statement that is on no move's path. */
  runInTurn(query: pg.QueryConfig): Promise<pg.QueryResult> {
    return this.statements.run(() => this.run(query));
  }

  /** Whoever holds a connection thus knows which, unless several are in use. */
  soleConnectionInUse(): pg.ClientBase | undefined {
    return this.inUse.size === 1 ? [...this.inUse][0] : undefined;
  }

  /** The connection on which `pg_backend_pid()` gives this number. */
  connectionTo(backend: number | undefined): pg.ClientBase {
    const client = backend === undefined ? undefined : this.backends.get(backend);
    if (!client) throw new Error('Connection terminated unexpectedly');
    return client;
  }

  private async startSession(client: pg.Client): Promise<void> {
    // The statement in flight is told of a failure; with no listener, the event would end the process.
    client.on('error', () => undefined);
    client.connection.on('errorMessage', (error: Error) => {
      if (isDiskFailure(error)) this.onDiskFailure?.(error);
    });
    if (this.timeouts) {
      destroyOnTimeout(client, this.timeouts.socketMs);
      await client.query(LIMIT_IDLING, [this.timeouts.idleInTransactionMs]);
    }

    const { rows } = await client.query<{ backend: number }>(START_SESSION);
    for (const { backend } of rows) {
      this.backends.set(backend, client);
      client.once('end', () => {
        if (this.backends.get(backend) === client) this.backends.delete(backend);
      });
    }
  }
}

function rollBack(client: pg.ClientBase): Promise<boolean> {
  return client.query('ROLLBACK').then(
    () => true,
    () => false,
  );
}

/**
 * pg's `query_timeout` only stops waiting. The connection would return to the pool with its transaction open, and
 * later statements would succeed on it without ever being committed.
 */
function destroyOnTimeout(client: pg.Client & { readyForQuery?: boolean }, socketTimeoutMs: number): void {
  const socket = client.connection.stream as Socket;
  socket.setTimeout(socketTimeoutMs).on('timeout', () => {
    if (!client.readyForQuery) socket.destroy(new Error('Connection terminated: the database did not answer in time'));
  });
}
