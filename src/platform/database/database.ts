import { PrismaPg } from '@prisma/adapter-pg';
import type pg from 'pg';
import type { Log } from '../log.js';
import { pauseBulkWorkWhile } from '../pacing/give-way.js';
import type { Settings } from '../settings.js';
import { startEmbedded } from './embedded/embedded.js';
import { migrate } from './migrations.js';
import { Pool, SERVER_TIMEOUT_MS, serverConnection } from './pool.js';
import { type Prisma, PrismaClient } from './prisma.js';

/** SQL that each connection prepares once. A name belongs to one text; an empty name prepares nothing. */
export interface Statement {
  readonly name: string;
  readonly text: string;
}

/** The database, or a transaction in it. */
export interface Queryable {
  readonly prisma: Prisma.TransactionClient;
  /** Values and rows are as pg makes them: pass JSON as text with a `::jsonb` cast; a bigint comes back as text. */
  query<Row>(statement: Statement, values: unknown[]): Promise<Row[]>;
  /** Calls back once what has been written so far is committed, and never if it is rolled back. */
  afterCommit(callback: () => void): void;
}

export interface TransactionOptions {
  isolationLevel?: Prisma.TransactionIsolationLevel;
  /** How long the whole transaction may take: a minute, unless given. */
  timeoutMs?: number;
  /** A move waits for it, so it does not queue behind other transactions. */
  urgent?: boolean;
}

const TRANSACTION_TIMEOUT_MS = 60_000;

export class Database implements Queryable {
  readonly prisma: PrismaClient;

  constructor(
    readonly pool: Pool,
    private readonly disconnect: () => Promise<void>,
  ) {
    this.prisma = new PrismaClient({ adapter: new PrismaPg(pool), errorFormat: 'minimal' });
  }

  async query<Row>({ name, text }: Statement, values: unknown[]): Promise<Row[]> {
    return (await this.pool.run({ name, text, values })).rows as Row[];
  }

  /** Runs SQL unprepared. Without values, it may be a script of several statements. */
  execute(text: string, values?: unknown[]): Promise<pg.QueryResult> {
    return this.pool.runInTurn({ text, values });
  }

  afterCommit(callback: () => void): void {
    callback();
  }

  /** Inside `work`, use only `tx`: the embedded database has one connection, and the transaction holds it. */
  transaction<T>(work: (tx: Queryable) => Promise<T>, options: TransactionOptions = {}): Promise<T> {
    // Each slice of bulk work between two of its statements would add to the wait for its connection.
    const transact = (): Promise<T> =>
      this.transactNow(work, options).finally(pauseBulkWorkWhile(() => this.pool.isHoldingUp));
    return options.urgent ? transact() : this.pool.transactions.run(transact);
  }

  async close(): Promise<void> {
    await this.prisma.$disconnect();
    await this.disconnect();
  }

  private async transactNow<T>(work: (tx: Queryable) => Promise<T>, options: TransactionOptions): Promise<T> {
    const { isolationLevel, timeoutMs = TRANSACTION_TIMEOUT_MS } = options;
    const callbacks: (() => void)[] = [];
    const result = await this.prisma.$transaction(
      async (prisma) => {
        const tx = new Transaction(prisma, this.pool, timeoutMs, callbacks);
        try {
          return await work(tx);
        } finally {
          tx.end();
        }
      },
      // Prisma's own limit comes later than ours, so that no statement can slip in behind its ROLLBACK.
      { isolationLevel, maxWait: TRANSACTION_TIMEOUT_MS, timeout: timeoutMs + SERVER_TIMEOUT_MS },
    );
    for (const callback of callbacks) callback();
    return result;
  }
}

class Transaction implements Queryable {
  private endsAt: number;
  private readonly soleConnection: pg.ClientBase | undefined;
  private connection: Promise<pg.ClientBase> | undefined;

  constructor(
    readonly prisma: Prisma.TransactionClient,
    private readonly pool: Pool,
    timeoutMs: number,
    private readonly callbacks: (() => void)[],
  ) {
    this.endsAt = performance.now() + timeoutMs;
    this.soleConnection = pool.soleConnectionInUse();
  }

  async query<Row>({ name, text }: Statement, values: unknown[]): Promise<Row[]> {
    const connection = await (this.connection ??= this.findConnection());
    if (performance.now() >= this.endsAt) throw new Error('This transaction has ended or run out of time.');
    return (await connection.query({ name, text, values })).rows as Row[];
  }

  afterCommit(callback: () => void): void {
    this.callbacks.push(callback);
  }

  end(): void {
    this.endsAt = 0;
  }

  /** Prisma does not show which connection it took, and its raw queries convert values in ways of their own. */
  private async findConnection(): Promise<pg.ClientBase> {
    if (this.soleConnection) return this.soleConnection;
    const [session] = await this.prisma.$queryRaw<{ backend: number }[]>`SELECT pg_backend_pid() AS backend`;
    return this.pool.connectionTo(session?.backend);
  }
}

/** Opens the database and migrates it. With `noTimeouts`, a statement may take as long as it needs. */
export async function openDatabase(settings: Settings, log: Log, { noTimeouts = false } = {}): Promise<Database> {
  const { databaseUrl, databasePoolSize, dataDir } = settings;
  if (databaseUrl === undefined) {
    const { pool, stop } = await startEmbedded(dataDir, log);
    try {
      await migrate(pool, log);
    } catch (error) {
      await stop();
      throw error;
    }
    return new Database(pool, stop);
  }

  const connection = serverConnection(databaseUrl);
  await migrateServer(connection, log);
  const config = { ...connection, max: databasePoolSize, idleTimeoutMillis: 60_000 };
  const timeouts = { socketMs: SERVER_TIMEOUT_MS, idleInTransactionMs: TRANSACTION_TIMEOUT_MS };
  const pool = new Pool(config, log, noTimeouts ? undefined : timeouts);
  return new Database(pool, () => pool.end());
}

async function migrateServer(connection: pg.ClientConfig, log: Log): Promise<void> {
  const pool = new Pool(connection, log);
  try {
    await pool.run({ text: 'SELECT' }).catch((cause: unknown) => {
      const { message, code } = cause as NodeJS.ErrnoException;
      throw new Error(`Cannot connect to the database at DATABASE_URL: ${message || String(code)}.`, { cause });
    });
    await requireOwnSessions(pool);
    await migrate(pool, log);
  } finally {
    await pool.end();
  }
}

/** A pooler in transaction mode gives two connections one session, or one connection several. */
async function requireOwnSessions(pool: Pool): Promise<void> {
  const sessionOf = async (client: pg.ClientBase): Promise<number | undefined> =>
    (await client.query<{ pid: number }>('SELECT pg_backend_pid() AS pid')).rows[0]?.pid;
  const one = await pool.connect();
  try {
    const first = await sessionOf(one);
    const other = await pool.connect();
    const second = await sessionOf(other).finally(() => other.release());
    if (second !== first && (await sessionOf(one)) === first) return;
  } finally {
    one.release();
  }
  throw new Error(
    'DATABASE_URL leads to a pooler that shares sessions, as PgBouncer does in transaction mode. ' +
      'Set its pool_mode to session, or connect to PostgreSQL itself.',
  );
}
