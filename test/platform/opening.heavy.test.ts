import { Inject, Injectable, Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { transform } from '@swc/core';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, readFile, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '../../scripts/support/free-port.js';
import { Jobs } from '../../src/platform/background/jobs.js';
import { Database, openDatabase } from '../../src/platform/database/database.js';
import { lockDirectory } from '../../src/platform/database/embedded/directory-lock.js';
import { readMigrations } from '../../src/platform/database/migrations.js';
import { createLog } from '../../src/platform/log.js';
import { PlatformModule } from '../../src/platform/platform.module.js';
import { readSettings } from '../../src/platform/settings.js';
import { describeOnServer, type FreshDatabase, freshDatabase, freshEmbedded } from '../support/database.js';

const log = createLog({ logLevel: 'silent' });
const open = (env: Record<string, string>) => openDatabase(readSettings(env), log);

async function expectEachMigrationOnce(database: Database) {
  const { rows } = await database.execute('SELECT migration_name AS name FROM _prisma_migrations ORDER BY 1');
  expect(rows).toEqual((await readMigrations()).map(({ name }) => ({ name })));
}

describe('opening a database', () => {
  let fresh: FreshDatabase;
  beforeEach(async () => {
    fresh = await freshDatabase();
  });
  afterEach(() => fresh.drop());

  it('applies each migration once, and protects the log', async () => {
    await (await open(fresh.env)).close();
    const database = await open(fresh.env);

    await expectEachMigrationOnce(database);
    await expect(database.prisma.action.deleteMany()).rejects.toThrow('never changed or deleted');
    await expect(database.execute('UPDATE actions SET sequence = 0')).rejects.toThrow('never changed or deleted');
    await database.close();
  });

  it('refuses one from a newer release', async () => {
    const database = await open(fresh.env);
    await database.execute(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at) VALUES ('1', '', '2999_future', now())`,
    );
    await database.close();

    await expect(open(fresh.env)).rejects.toThrow(/newer release.*2999_future/);
  });

  it('is done before a feature starts, and undone after it stops', async () => {
    const counts: number[] = [];
    @Injectable()
    class Feature {
      constructor(@Inject(Database) private readonly database: Database) {}
      onModuleInit = async () => counts.push(await this.database.prisma.account.count());
      onApplicationShutdown = this.onModuleInit;
    }
    @Module({ imports: [PlatformModule.register(readSettings(fresh.env), { log })], providers: [Feature] })
    class App {}

    const app = await NestFactory.createApplicationContext(App, { logger: false, abortOnError: false });
    const database = app.get(Database);
    await app.close();

    expect(counts).toEqual([0, 0]);
    await expect(database.execute('SELECT')).rejects.toThrow('after calling end');
  });

  describeOnServer('from several servers at once', () => {
    it('applies each migration and makes each queue once', async () => {
      const start = async () => {
        const database = await open(fresh.env);
        const jobs = await Jobs.open(database, log);
        await Promise.all(['mail', 'webhooks'].map((queue) => jobs.declare(queue)));
        await jobs.stop();
        return database;
      };

      for (const database of await Promise.all([start(), start(), start()])) {
        await expectEachMigrationOnce(database);
        expect((await database.execute('SELECT FROM pgboss.queue')).rowCount).toBe(2);
        await database.close();
      }
    });
  });
});

it('names DATABASE_URL, and not its password, when no server answers there', async () => {
  const port = await freePort();
  await expect(open({ DATABASE_URL: `postgres://ada:hunter2@127.0.0.1:${port}/system` })).rejects.toThrow(
    `Cannot connect to the database at DATABASE_URL: connect ECONNREFUSED 127.0.0.1:${port}.`,
  );
});

describe('a data directory', () => {
  let root: string;
  const scratch = () => mkdtemp(join(root, 's'));
  beforeEach(async () => {
    root = await mkdtemp(join(tmpdir(), 'lock-'));
  });
  afterEach(() => rm(root, { recursive: true }));

  it('serves one user at a time and keeps its data, however long its path', async () => {
    const env = { DATA_DIR: join(root, 'a long name '.repeat(12), 'data') };
    await mkdir(env.DATA_DIR, { recursive: true });
    await rename((await freshEmbedded()).env.DATA_DIR, env.DATA_DIR);

    const first = await open(env);
    await expect(open(env)).rejects.toThrow(`Another system-ccg process is using ${env.DATA_DIR}.`);
    await first.execute('CREATE TABLE notes AS SELECT 7 AS lucky');
    await first.close();

    const second = await open(env);
    expect((await second.execute('SELECT lucky FROM notes')).rows).toEqual([{ lucky: 7 }]);
    await second.close();
  });

  it('is refused while another process holds it, and free once that is killed', async () => {
    const directory = join(root, 'data');
    const source = await readFile(
      new URL('../../src/platform/database/embedded/directory-lock.ts', import.meta.url),
      'utf8',
    );
    const { code } = await transform(source, { jsc: { parser: { syntax: 'typescript' }, target: 'es2023' } });
    const hold = `${code}; await lockDirectory(...process.argv.slice(1)); console.log('held'); process.stdin.resume();`;
    const holder = spawn(process.execPath, ['--input-type=module', '--eval', hold, directory, await scratch()]);
    try {
      await once(holder.stdout, 'data');
      await expect(lockDirectory(directory, await scratch())).rejects.toThrow('Another system-ccg process');
    } finally {
      holder.kill('SIGKILL');
      await once(holder, 'exit');
    }

    const unlock = await lockDirectory(directory, await scratch());
    await unlock();
  });

  it('never goes to two who claim it at the same moment', async () => {
    const claims = await Promise.allSettled(
      Array.from({ length: 8 }, async () => lockDirectory(join(root, 'data'), await scratch())),
    );
    const granted = claims.filter((claim) => claim.status === 'fulfilled');

    expect(granted.length).toBeLessThanOrEqual(1);
    await granted[0]?.value();
  });
});
