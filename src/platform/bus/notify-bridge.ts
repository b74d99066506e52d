import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { z } from 'zod';
import { PeriodicTask } from '../background/periodic-task.js';
import { serverConnection, SERVER_TIMEOUT_MS } from '../database/pool.js';
import type { Log } from '../log.js';

const CHANNEL = 'system_ccg_hints';
const FLUSH_DELAY_MS = 50;
const HEARTBEAT_MS = 1000;
/** PostgreSQL takes under 8,000 bytes in a notification, and the envelope needs some. */
const BATCH_BYTES = 7800;
const MAX_UNSENT = 10_000;

/** A hint is `[topic, payload]` or `[topic]`; `[]` stands for hints that had to be dropped. */
const envelope = z.object({ from: z.string(), hints: z.array(z.array(z.string())) });
const DROPPED = '[]';

/** Bridges the bus between servers, over LISTEN/NOTIFY on a connection of its own. */
export class NotifyBridge {
  private readonly id = randomUUID();
  private readonly task: PeriodicTask;
  private unsent = new Set<string>();
  private flushTimer: NodeJS.Timeout | undefined;
  private client: pg.Client | undefined;

  constructor(
    private readonly databaseUrl: string,
    private readonly log: Log,
    private readonly onHint: (topic: string, payload?: string) => void,
    private readonly onGap: () => void,
  ) {
    this.task = new PeriodicTask('bus', HEARTBEAT_MS, () => this.flush(), log);
  }

  async open(): Promise<void> {
    await this.connect();
    this.task.start();
  }

  send(topic: string, payload?: string): void {
    if (this.unsent.size >= MAX_UNSENT) this.unsent = new Set([DROPPED]);
    this.unsent.add(JSON.stringify(payload === undefined ? [topic] : [topic, payload]));
    this.flushTimer ??= setTimeout(() => {
      this.flushTimer = undefined;
      if (this.client) this.task.wake();
    }, FLUSH_DELAY_MS);
  }

  async close(): Promise<void> {
    clearTimeout(this.flushTimer);
    await this.task.stop();
    if (this.client) await this.flush().catch(() => undefined);
    await this.client?.end();
  }

  private async connect(): Promise<pg.Client> {
    const client = new pg.Client({
      ...serverConnection(this.databaseUrl),
      application_name: 'system-ccg bus',
      query_timeout: SERVER_TIMEOUT_MS,
    });
    client.on('error', () => {
      this.discard(client);
    });
    client.on('notification', ({ payload = '' }) => {
      this.receive(payload);
    });
    try {
      await client.connect();
      // A hint need not outlive a crash, so sending one never waits for the disk.
      await client.query(`SET synchronous_commit = off; LISTEN ${CHANNEL}`);
    } catch (error) {
      this.discard(client);
      throw error;
    }
    this.client = client;
    this.onGap();
    return client;
  }

  /** With nothing to send, the statement is the heartbeat that finds a dead connection. */
  private async flush(): Promise<void> {
    const client = this.client ?? (await this.connect());
    const hints = this.unsent;
    this.unsent = new Set();
    const messages = batches(hints).map((batch) => `{"from":"${this.id}","hints":[${batch.join()}]}`);
    try {
      await client.query(`SELECT pg_notify('${CHANNEL}', message) FROM unnest($1::text[]) AS message`, [messages]);
    } catch (error) {
      this.unsent = new Set([...hints, ...this.unsent]);
      this.discard(client);
      throw error;
    }
  }

  private receive(message: string): void {
    try {
      const { from, hints } = envelope.parse(JSON.parse(message));
      if (from === this.id) return;
      for (const [topic, payload] of hints) {
        if (topic === undefined) this.onGap();
        else this.onHint(topic, payload);
      }
    } catch (err) {
      this.log.warn({ err }, 'Ignored a notification that is not a batch of hints');
    }
  }

  private discard(client: pg.Client): void {
    if (this.client === client) this.client = undefined;
    client.connection.stream.destroy();
  }
}

function batches(hints: Iterable<string>): string[][] {
  const all: string[][] = [];
  let batch: string[] = [];
  let room = 0;
  for (const whole of hints) {
    const hint = Buffer.byteLength(whole) < BATCH_BYTES ? whole : DROPPED;
    const bytes = Buffer.byteLength(hint) + 1;
    if (bytes > room) {
      batch = [];
      all.push(batch);
      room = BATCH_BYTES;
    }
    batch.push(hint);
    room -= bytes;
  }
  return all;
}
