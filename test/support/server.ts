import type { Type } from '@nestjs/common';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { OutboxSweeper } from '../../src/matches/outbox/outbox-sweeper.js';
import { Database } from '../../src/platform/database/database.js';
import { createLog } from '../../src/platform/log.js';
import { readSettings } from '../../src/platform/settings.js';
import { Time } from '../../src/platform/time/time.js';
import { createServer } from '../../src/server.js';
import { Client, PASSWORD, Player } from './client.js';
import { type FreshDatabase, reusedDatabase } from './database.js';

/** Stands still until a test moves it. */
class TestTime extends Time {
  at = Date.parse('2030-03-01T12:00:00Z');

  override now() {
    return new Date(this.at);
  }
}

let signUps = 0;

export class TestServer {
  url = '';
  readonly anonymous = new Client(this);
  /** Every line that the server has logged. */
  readonly logged: string[] = [];
  private app?: NestFastifyApplication;

  constructor(
    private readonly env: Record<string, string> = {},
    private database?: FreshDatabase,
    readonly time = new TestTime(),
  ) {}

  async start() {
    this.database ??= await reusedDatabase();
    const settings = readSettings({
      ADMIN_PASSWORD: PASSWORD,
      RATE_LIMITS: 'off',
      MATCH_CACHE_SIZE: process.env.MATCH_CACHE_SIZE,
      ...this.database.env,
      ...this.env,
    });
    const log = createLog(settings, { write: (line) => this.record(line) });
    this.app = await createServer(settings, { log, time: this.time, database: this.database.opened });
    await this.app.listen(Number(this.env.PORT ?? 0), '127.0.0.1');
    this.url = await this.app.getUrl();
    return this;
  }

  async stop() {
    await this.app?.close();
    this.app = undefined;
  }

  async dispose() {
    await this.stop();
    await this.database?.drop();
  }

  /** A second server on the same database and clock, which the caller stops. It needs a PostgreSQL server. */
  twin() {
    return new TestServer(this.env, this.database, this.time).start();
  }

  /** For what the API rightly cannot do, such as damaging a row. */
  inside<T>(provider: Type<T> | (abstract new () => T)): T {
    return this.app!.get(provider, { strict: false });
  }

  /** Moves the clock on, with the service up all the while, and does whatever falls due. */
  async pass(milliseconds: number) {
    const aliveAt = new Date(this.time.at + milliseconds);
    await this.inside(Database).prisma.heartbeat.updateMany({ data: { aliveAt } });
    this.time.at += milliseconds;
    await this.inside(OutboxSweeper).run();
  }

  async signUp(username = `host${++signUps}`, more: object = {}) {
    const { body } = await this.anonymous.post('/accounts', { username, password: PASSWORD, ...more }).expect(201);
    return new Player(this, body);
  }

  async signUpAs(role: string, username?: string) {
    const [admin, host] = await Promise.all([this.admin(), this.signUp(username)]);
    await admin.put(`/admin/accounts/${host.id}/roles/${role}`).expect(200);
    return host;
  }

  async signIn(username: string, password = PASSWORD) {
    const { body } = await this.anonymous.post('/sessions', { username, password }).expect(201);
    return new Player(this, body);
  }

  admin() {
    return this.signIn('admin');
  }

  withToken(token: string) {
    return new Client(this, token);
  }

  private record(line: string) {
    this.logged.push(line);
    if (process.env.SHOW_ERRORS && line.includes('"level":"error"')) process.stderr.write(line);
  }
}

/** One server for all the tests of a file or a `describe`. Set SHOW_ERRORS=1 to see the errors that it logs. */
export function useServer(env: Record<string, string> = {}) {
  const server = new TestServer(env);
  beforeAll(() => server.start());
  afterAll(() => server.dispose());
  return server;
}
