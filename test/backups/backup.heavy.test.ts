import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdtemp, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import type pg from 'pg';
import { backUpTo } from '../../src/commands/backup.js';
import { restoreFrom } from '../../src/commands/restore.js';
import { Jobs } from '../../src/platform/background/jobs.js';
import { backUp } from '../../src/platform/backup/back-up.js';
import { openBackup } from '../../src/platform/backup/format.js';
import { restore } from '../../src/platform/backup/restore.js';
import { readMigrations, type Migration } from '../../src/platform/database/migrations.js';
import { DAY } from '../../src/platform/time/durations.js';
import { picture, uploadArt } from '../support/art.js';
import { describeOnServer, freshDatabase, freshEmbedded, type FreshDatabase } from '../support/database.js';
import { startDuel, type Duel } from '../support/play.js';
import { TestServer } from '../support/server.js';
import { connected, findingsIn, rowsOf, settingsOf } from './support.js';

const AWKWARD = 'tab\t "quotes" \\N back\\slash \u2028 line\nbreak 🂡';

let folder: string;
let file: string;
let origin: FreshDatabase;
let server: TestServer;
let finished: Duel;
let running: Duel;
let art: { url: string; bytes: Buffer };
const databases: FreshDatabase[] = [];

async function fresh(make = freshDatabase) {
  databases.push(await make());
  return databases.at(-1)!;
}

const newFile = () => join(folder, randomUUID());
const textOf = async (backup: string) => gunzipSync(await readFile(backup)).toString();

/** Every line but the header, in an order that does not depend on where rows lie. */
const contentOf = async (backup: string) => (await textOf(backup)).split('\n').slice(1).sort();

/*
 * Each command opens the database, which for an embedded one takes seconds. Steps that are not about a command share
 * one connection instead, through these two.
 */

async function contentOn(client: pg.ClientBase) {
  const copy = newFile();
  await backUp(client, copy);
  await client.query('ROLLBACK');
  return contentOf(copy);
}

async function restoreOn(client: pg.ClientBase, backup: string, later: Migration[] = []) {
  const migrations = [...(await readMigrations()), ...later];
  return restore(client, await openBackup(backup), migrations, { overwrite: true });
}

async function fileWith(content: Buffer | string) {
  const path = newFile();
  await writeFile(path, content);
  return path;
}

const edited = async (edit: (text: string) => string) => fileWith(gzipSync(edit(await textOf(file))));

/** The same server object on another database, so that its Hosts keep their tokens. */
function startOn(database: FreshDatabase) {
  return Object.assign(server, { database }).start();
}

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'system-ccg-backups-'));
  origin = await fresh(freshEmbedded);
  server = await new TestServer({}, origin).start();
  finished = await startDuel(server);
  await finished.playOut();
  running = await startDuel(server);
  await running.handOver();
  const admin = await server.admin();
  const moth = { code: 'moth', name: 'Moth', kind: 'VIRUS', memory: 1, text: 'Elusive', tags: ['Bug', 'NULL'] };
  await admin.post('/admin/keywords', { name: 'Elusive', text: 'Cannot be blocked.' }).expect(200);
  await admin.post('/admin/cards', moth).expect(200);
  const { url } = (await uploadArt(admin, await picture()).expect(200)).body;
  art = { url, bytes: (await admin.request('get', url).expect(200)).body };
  await server.inside(Jobs).declare('errands');
  await server.inside(Jobs).send('errands', { note: AWKWARD });
  await server.stop();
  file = newFile();
  await backUpTo(file, settingsOf(origin));
});

afterEach(() => server.stop());

afterAll(async () => {
  for (const database of databases) await database.drop();
  await rm(folder, { recursive: true });
});

test('an installation goes from embedded to the other database and back, and play goes on with the same tokens', async () => {
  const there = await fresh();
  await restoreFrom(file, settingsOf(there));
  expect(await connected(there, contentOn)).toEqual(await contentOf(file));

  await startOn(there);
  const { deadline, version } = await running.handOver();
  const record = (await finished.first.get(`/matches/${finished.id}/record`).expect(200)).body;
  await server.stop();

  const [second, back] = [newFile(), await fresh(freshEmbedded)];
  await backUpTo(second, settingsOf(there));
  await restoreFrom(second, settingsOf(back));
  server.time.at += 10 * DAY;
  await startOn(back);

  // The ten days in between were downtime.
  const later = new Date(Date.parse(deadline) + 10 * DAY).toISOString();
  expect(await running.asked()).toMatchObject({ version, deadline: later, result: null });
  expect((await running.playOut()).result.reason).toBe('SYSTEM_DOWN');
  await finished.second.get(`/matches/${finished.id}/record`).expect(200, record);
  expect((await server.anonymous.request('get', art.url).expect(200)).body).toEqual(art.bytes);
  const job = await new Promise((resolve) => server.inside(Jobs).work('errands', async ({ data }) => resolve(data)));
  expect(job).toEqual({ note: AWKWARD });
});

describe('the file', () => {
  test('can be read by its owner alone', async () => {
    expect((await stat(file)).mode & 0o777).toBe(0o600);
  });

  test('replaces another only when asked to, and a backup that is stopped leaves nothing', async () => {
    const own = await mkdtemp(join(folder, 'own-'));
    const taken = join(own, 'taken');
    await writeFile(taken, 'precious');
    await connected(origin, async (client) => {
      await expect(backUp(client, taken)).rejects.toThrow('add --overwrite');
      await client.query('ROLLBACK');
      await expect(backUp(client, own, { overwrite: true })).rejects.toThrow('not a plain file');
      await client.query('ROLLBACK');

      const stop = new AbortController();
      const query = (sql: string) => {
        if (sql.includes('FROM matches')) stop.abort();
        return client.query(sql);
      };
      await expect(backUp({ query } as never, taken, { overwrite: true, signal: stop.signal })).rejects.toThrow(
        'aborted',
      );
    });
    expect(await readdir(own)).toEqual(['taken']);
    expect(await readFile(taken, 'utf8')).toBe('precious');

    await backUpTo(taken, settingsOf(origin), { overwrite: true });
    expect(await contentOf(taken)).toEqual(await contentOf(file));
  });

  test('is not written, nor a database made, where there is no installation', async () => {
    const [DATA_DIR, target] = [newFile(), newFile()];
    await expect(backUpTo(target, settingsOf({ env: { DATA_DIR } }))).rejects.toThrow('no installation');
    expect([existsSync(DATA_DIR), existsSync(target)]).toEqual([false, false]);
  });
});

describe('restoring over data', () => {
  let target: FreshDatabase;
  let before: string[];

  beforeAll(async () => {
    target = await fresh();
    before = await connected(target, async (client) => {
      await restoreOn(client, file);
      await client.query(`UPDATE accounts SET username = 'ADMIN' WHERE username = 'admin'`);
      return contentOn(client);
    });
  });

  test('is refused unless asked for', async () => {
    await expect(restoreFrom(file, settingsOf(target))).rejects.toThrow('add --overwrite');
  });

  test.each<[string, () => Promise<string>, RegExp]>([
    ['is missing', async () => newFile(), /cannot be read/],
    ['is not compressed', () => fileWith('{"type":"system-ccg backup"}\n'), /is not a backup/],
    ['is some other archive', () => fileWith(gzipSync('Dear diary\n')), /is not a backup/],
    ['lacks its last byte', async () => fileWith((await readFile(file)).subarray(0, -1)), /cut short/],
    ['lacks its end', () => edited((text) => text.replace('{"end":true}\n', '')), /cut short/],
    [
      'has a newer layout',
      () => edited((text) => text.replace('"backupVersion":1', '"backupVersion":2')),
      /newer release/,
    ],
    [
      'has a migration of a newer release',
      () => edited((text) => text.replace('"migrations":[', '"migrations":["29990101000000_next",')),
      /newer release of system-ccg: it has the migration 29990101000000_next/,
    ],
    [
      'has an unknown column',
      () => edited((text) => text.replace('"challenger_deck"', '"x); --"')),
      /column "x\); --" in set_ups/,
    ],
    [
      'has actions of no match',
      () => edited((text) => text.replace(`["${finished.id}","1",`, `["${randomUUID()}","1",`)),
      /violates foreign key/,
    ],
  ])('is refused if the file %s', async (_what, make, cause) => {
    await expect(restoreFrom(await make(), settingsOf(target), { overwrite: true })).rejects.toThrow(cause);
  });

  test('has changed nothing after all those refusals', async () => {
    expect(await connected(target, contentOn)).toEqual(before);
  });

  test('replaces everything when asked, and leaves the log as permanent as it was', async () => {
    await restoreFrom(file, settingsOf(target), { overwrite: true });
    await connected(target, async (client) => {
      expect(await contentOn(client)).toEqual(await contentOf(file));
      await expect(client.query('DELETE FROM actions')).rejects.toThrow('never changed or deleted');
      await expect(client.query('DELETE FROM matches')).rejects.toThrow('foreign key constraint');
    });
  });
});

describe('across releases', () => {
  const NEXT = {
    name: '29990101000000_next',
    sql: `
      ALTER TABLE set_ups RENAME nonce TO salt;
      CREATE TABLE notes (id serial PRIMARY KEY, parent int REFERENCES notes, body bytea, doc jsonb, tags text[], x float8);
      INSERT INTO notes (body) SELECT 'for a match' FROM matches`,
  };

  test('older data goes through the newer migrations, whose tables are then carried like any other', async () => {
    await connected(await fresh(), async (client) => {
      const rows = async (sql: string) => (await client.query(sql)).rows;
      const second = newFile();

      expect(await restoreOn(client, file, [NEXT])).toMatchObject({ migrated: 1 });
      expect(await rows('SELECT salt FROM set_ups')).toEqual([{ salt: '' }, { salt: '' }]);
      await client.query(`
        INSERT INTO notes (parent, body, doc, tags, x)
        SELECT 2, '\\x00ff', 'null', '{"a,b",NULL}', 0.1::float8 + 0.2 FROM generate_series(1, 20000);
        CREATE TABLE scribbles AS SELECT 1 AS one`);
      await backUp(client, second);
      await client.query('ROLLBACK');

      expect(await restoreOn(client, second, [NEXT])).toMatchObject({ migrated: 0, leftOut: ['scribbles'] });
      const copy = `INSERT INTO notes (parent, body, doc, tags, x) SELECT parent, body, doc, tags, x FROM notes WHERE id = 20002`;
      expect(await rows(`${copy} RETURNING id, encode(body, 'hex') AS body, doc::text, tags, x`)).toEqual([
        { id: 20003, body: '00ff', doc: 'null', tags: ['a,b', null], x: 0.1 + 0.2 },
      ]);

      // Going back to the older release takes its backup, which replaces the newer schema too.
      await restoreOn(client, file);
      expect(await contentOn(client)).toEqual(await contentOf(file));
    });
  });

  test('no migration adds a value to an enum, which PostgreSQL 15 could not use within a restore: replace the type', async () => {
    expect((await readMigrations()).filter(({ sql }) => /\bADD VALUE\b/i.test(sql))).toEqual([]);
  });
});

test('verify names each stored match that differs from its replay, and where', async () => {
  const target = await fresh();
  // Copies of the finished match: more than one batch of them, of which the first eight are then damaged.
  const id = (n: number | string) => `('00000000-0000-7000-8000-' || lpad(${n}::text, 12, '0'))::uuid`;
  const copies = (table: string, key: string) => `
    INSERT INTO ${table} SELECT copy.* FROM ${table} t, generate_series(1, 120) AS n,
      jsonb_populate_record(t, jsonb_build_object('${key}', ${id('n')})) AS copy WHERE t.${key} = '${finished.id}'`;
  const damage = `
     ${copies('matches', 'id')}; ${copies('set_ups', 'match_id')}; ${copies('actions', 'match_id')};
     ALTER TABLE actions DISABLE TRIGGER USER;
     UPDATE matches SET version = 1 WHERE id = ${id(1)};
     UPDATE matches SET reason = 'CONCEDED' WHERE id = ${id(2)};
     UPDATE matches SET seed_commitment = 'ab' WHERE id = ${id(3)};
     DELETE FROM set_ups WHERE match_id = ${id(4)};
     DELETE FROM actions WHERE match_id = ${id(5)} AND sequence = 3;
     UPDATE actions SET action = '{"upload":{"file":"z99"}}' WHERE match_id = ${id(6)} AND sequence = 2;
     UPDATE actions SET action = 'null' WHERE match_id = ${id(7)} AND sequence = 2;
     UPDATE set_ups SET rules_version = 9 WHERE match_id = ${id(8)};
     UPDATE matches SET awaiting = CASE awaiting WHEN 'FIRST' THEN 'SECOND' ELSE 'FIRST' END::seat WHERE id = '${running.id}'`;
  await connected(target, async (client) => {
    await restoreOn(client, file);
    await client.query(damage);
  });

  expect(await findingsIn(target)).toEqual(
    [
      /01: Its row is at version 1, but its log ends at \d+/,
      /02: The result is given as .*CONCEDED.*SYSTEM_DOWN/,
      /03: The commitment is not/,
      /04: Its set-up is missing/,
      /05: Action 3 is missing/,
      /06: Action 2 is not legal/,
      /07: /,
      /08: .*rules version 9/,
      new RegExp(`^Match ${running.id}: Its row awaits`),
      /^Failed: 9 of 122 matches did not verify/,
    ].map((finding) => expect.stringMatching(finding)),
  );
});

describeOnServer('on a PostgreSQL server', () => {
  test('a backup is of one instant though Hosts play on, verify runs beside them, and a restore is refused', async () => {
    const [live, target, second] = [await fresh(), await fresh(), newFile()];
    await restoreFrom(file, settingsOf(live));
    await startOn(live);
    const { version } = await running.asked();

    await connected(live, async (client) => {
      const query = async (sql: string) => {
        if (sql.includes('FROM matches')) await running.handOver();
        return client.query(sql);
      };
      await backUp({ query } as never, second);
    });
    expect((await running.asked()).version).toBeGreaterThan(version);
    const [findings] = await Promise.all([findingsIn(live), running.playOut()]);
    expect(findings).toEqual(['2 matches replayed, and none differs.']);
    await expect(restoreFrom(second, settingsOf(live), { overwrite: true })).rejects.toThrow('Stop every server');

    await restoreFrom(second, settingsOf(target));
    expect(await rowsOf(target, `SELECT version FROM matches WHERE id = '${running.id}'`)).toEqual([{ version }]);
    expect(await findingsIn(target)).toEqual(findings);
  });

  test("the database's owner needs no superuser rights", async () => {
    const target = await freshDatabase();
    const url = new URL(target.env.DATABASE_URL);
    const role = `${url.pathname.slice(1)}_owner`;
    await rowsOf(
      target,
      `CREATE ROLE ${role} LOGIN PASSWORD 'owner'; ALTER DATABASE ${url.pathname.slice(1)} OWNER TO ${role}`,
    );
    const asOwner = { env: { DATABASE_URL: Object.assign(url, { username: role, password: 'owner' }).href } };
    try {
      await restoreFrom(file, settingsOf(asOwner));
      await restoreFrom(file, settingsOf(asOwner), { overwrite: true });
      expect(await connected(asOwner, contentOn)).toEqual(await contentOf(file));
    } finally {
      await target.drop();
      await rowsOf({ env: { DATABASE_URL: process.env.TEST_DATABASE_URL! } }, `DROP ROLE ${role}`);
    }
  });
});
