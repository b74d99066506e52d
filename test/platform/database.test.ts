import { randomUUID } from 'node:crypto';
import { Jobs } from '../../src/platform/background/jobs.js';
import { type Database, openDatabase, type Queryable } from '../../src/platform/database/database.js';
import { isDatabaseUnavailable } from '../../src/platform/database/errors.js';
import { createLog } from '../../src/platform/log.js';
import { readSettings } from '../../src/platform/settings.js';
import { type FreshDatabase, freshDatabase } from '../support/database.js';
import { until } from '../support/until.js';

const log = createLog({ logLevel: 'silent' });
const addNote = { name: 'add-note', text: 'INSERT INTO notes VALUES ($1)' };
const findNote = { name: 'find-note', text: 'SELECT id FROM notes WHERE id = $1' };

let fresh: FreshDatabase;
let database: Database;

beforeAll(async () => {
  fresh = await freshDatabase();
  const { DATABASE_URL: url } = fresh.env;
  const abroad = url && `${url}?options=${encodeURIComponent('-c TimeZone=Asia/Kathmandu -c DateStyle=German')}`;
  database = await openDatabase(readSettings({ ...fresh.env, DATABASE_URL: abroad }), log);
  await database.execute('CREATE TABLE notes (id uuid PRIMARY KEY)');
});

afterAll(async () => {
  await database.close();
  await fresh.drop();
});

describe('the database', () => {
  it('gives the same values in a transaction as outside one, whatever the time zone of the server', async () => {
    const echo = {
      name: 'echo',
      text: `SELECT $1::uuid AS id, $2::int AS count, $3::bool AS flag, $4::text AS words, $5::text[] AS list,
        $6::int[] AS numbers, $7::timestamptz AS at, $8::float8 AS rating, $9::text AS nothing, $10::jsonb AS json`,
    };
    const plain = {
      id: randomUUID(),
      count: -7,
      flag: true,
      words: '2026-01-01T00:00:00Z',
      list: ['a,b', '"ü"', 'NULL'],
      numbers: [1, 2],
      at: new Date('2026-03-29T01:30:00.123Z'),
      rating: 0.1 + 0.2,
      nothing: null,
    };
    const json = [{ pass: true }, null];
    const read = (store: Queryable) => store.query(echo, [...Object.values(plain), JSON.stringify(json)]);

    expect(await read(database)).toEqual([{ ...plain, json }]);
    expect(await database.transaction(read)).toEqual([{ ...plain, json }]);
    expect(await database.prisma.$queryRaw`SELECT '2026-03-29T01:30:00.123Z'::timestamptz AS at`).toEqual([
      { at: plain.at },
    ]);
  });

  it('shares one transaction between statements and Prisma, and rolls both back', async () => {
    const [first, second] = [randomUUID(), randomUUID()];
    let committed = false;
    const attempt = database.transaction(async (tx) => {
      await tx.query(addNote, [first]);
      await tx.prisma.$executeRaw`INSERT INTO notes VALUES (${second}::uuid)`;
      tx.afterCommit(() => (committed = true));
      expect(await tx.query(findNote, [second])).toHaveLength(1);
      throw new Error('Changed my mind');
    });

    await expect(attempt).rejects.toThrow('Changed my mind');
    expect(await database.query(findNote, [first])).toEqual([]);
    expect(await database.query(findNote, [second])).toEqual([]);
    expect(committed).toBe(false);
  });

  it('keeps concurrent transactions and statements apart', async () => {
    const ids = Array.from({ length: 30 }, () => randomUUID());
    await Promise.allSettled(
      ids.map((id, index) =>
        index % 3 === 0
          ? database.query(addNote, [id])
          : database.transaction(async (tx) => {
              await tx.query(addNote, [id]);
              if (index % 3 === 2) throw new Error('Roll back');
            }),
      ),
    );

    const found = await Promise.all(ids.map((id) => database.query(findNote, [id])));
    expect(found).toEqual(ids.map((id, index) => (index % 3 === 2 ? [] : [{ id }])));
  });

  it('refuses a statement on a transaction that has ended', async () => {
    const ended = await database.transaction(async (tx) => {
      await tx.query(findNote, [randomUUID()]);
      return tx;
    });

    await expect(ended.query(addNote, [randomUUID()])).rejects.toThrow('This transaction has ended');
  });

  it('carries on after a unique violation, however it was caused', async () => {
    const id = randomUUID();
    await database.query(addNote, [id]);
    const attempts = [
      () => database.query(addNote, [id]),
      () => database.prisma.$executeRaw`INSERT INTO notes VALUES (${id}::uuid)`,
      () => database.transaction((tx) => tx.query(addNote, [id])),
      () => database.execute(`BEGIN; INSERT INTO notes VALUES ('${id}'); COMMIT`),
    ];

    for (const attempt of attempts) {
      const [error, found] = await Promise.all([attempt().catch((error) => error), database.query(findNote, [id])]);
      expect(error.message).toContain('duplicate key');
      expect([isDatabaseUnavailable(error), found]).toEqual([false, [{ id }]]);
    }
  });
});

describe('jobs', () => {
  let jobs: Jobs;
  beforeAll(async () => {
    jobs = await Jobs.open(database, log);
  });
  afterAll(() => jobs.stop());

  it('runs a job whose transaction commits, and not one whose transaction rolls back', async () => {
    const done: string[] = [];
    await jobs.declare('letters');
    jobs.work<{ to: string }>('letters', async ({ data }) => done.push(data.to));

    const attempt = database.transaction(async (tx) => {
      await jobs.send('letters', { to: 'nobody' }, {}, tx);
      throw new Error('Roll back');
    });
    await expect(attempt).rejects.toThrow('Roll back');
    await database.transaction((tx) => jobs.send('letters', { to: 'ada' }, {}, tx));

    await until(() => done.length > 0);
    expect(done).toEqual(['ada']);
  });

  it('lets other jobs pass a slow one', async () => {
    const done: number[] = [];
    await jobs.declare('race');
    for (const runner of [0, 1, 2, 3]) await jobs.send('race', { runner });
    jobs.work<{ runner: number }>(
      'race',
      async ({ data }) => {
        if (data.runner === 0) await until(() => done.length === 3);
        done.push(data.runner);
      },
      { concurrency: 2 },
    );

    await until(() => done.length === 4);
    expect(done).toEqual([1, 2, 3, 0]);
  });

  it('retries a job that fails', async () => {
    const attempts: number[] = [];
    await jobs.declare('flaky', { retryLimit: 5 });
    jobs.work('flaky', async ({ retryCount }) => {
      if (attempts.push(retryCount) < 3) throw new Error('Not yet');
    });
    await jobs.send('flaky', {});

    await until(() => attempts.length === 3);
    expect(attempts).toEqual([0, 1, 2]);
  });

  it('keeps no data of a job that is done, or has failed its last try', async () => {
    await jobs.declare('private', { retryLimit: 1 });
    jobs.work<{ address: string }>('private', async ({ data }) => {
      if (data.address === 'unknown') throw new Error(`No ${data.address}`);
    });
    for (const address of ['known', 'unknown']) await jobs.send('private', { address });

    const ended = `
      SELECT state, retry_count AS retries, data, output FROM pgboss.job
      WHERE name = 'private' AND state > 'active' ORDER BY state`;
    await until(async () => (await database.execute(ended)).rows.length === 2);
    expect((await database.execute(ended)).rows).toEqual([
      { state: 'completed', retries: 0, data: null, output: null },
      { state: 'failed', retries: 1, data: null, output: null },
    ]);
  });
});
