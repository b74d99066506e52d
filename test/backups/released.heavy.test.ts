import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { restoreFrom } from '../../src/commands/restore.js';
import { checkRecord } from '../../src/matches/records/check-record.js';
import { MatchRecord } from '../../src/matches/records/record.shapes.js';
import { freshDatabase, type FreshDatabase } from '../support/database.js';
import { Duel } from '../support/play.js';
import { TestServer } from '../support/server.js';
import { findingsIn, settingsOf } from './support.js';

/* A backup from shortly before the first release; those of the releases are in test/released/. Never change it. */

const folder = fileURLToPath(new URL('.', import.meta.url));
const releases = readdirSync(folder).flatMap((name) => /^(.+)\.backup$/.exec(name)?.[1] ?? []);

describe.each(releases)('the backup made by release %s', (release) => {
  let outcomes;
  let database: FreshDatabase;
  let server: TestServer;
  let findings: string[];

  beforeAll(async () => {
    outcomes = JSON.parse(await readFile(`${folder}${release}.outcomes.json`, 'utf8'));
    database = await freshDatabase();
    await restoreFrom(`${folder}${release}.backup`, settingsOf(database));
    findings = await findingsIn(database);
    server = new TestServer({}, database);
    server.time.at = Date.parse(outcomes.now);
    await server.start();
  });
  afterAll(() => server.dispose());

  const signIn = (username: string) => server.signIn(username, outcomes.password);

  test('restores, and every match replays', () => {
    const count = outcomes.finished.length + outcomes.running.length;
    expect(findings).toEqual([`${count} matches replayed, and none differs.`]);
  });

  test('gives the answers that it gave then', async () => {
    for (const { username, path, body } of outcomes.answers) {
      const answer = await (await signIn(username)).get(path).expect(200);
      expect({ path, body: answer.body }).toMatchObject({ path, body });
    }
  });

  test('has records, exported then, that still verify', () => {
    const records = outcomes.answers.filter(({ path }) => path.endsWith('/record'));
    expect(records).toHaveLength(outcomes.finished.length);
    for (const { body } of records) expect(() => checkRecord(MatchRecord.parse(body))).not.toThrow();
  });

  test('has running matches that can be played to their end', async () => {
    for (const id of outcomes.running) {
      const [first, second] = outcomes.answers.find(({ path }) => path === `/matches/${id}`).body.hosts;
      const duel = new Duel(id, await signIn(first.username), await signIn(second.username));
      expect((await duel.playOut()).result.reason).toBe('SYSTEM_DOWN');
    }
  });
});
