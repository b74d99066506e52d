import { OutboxSweeper } from '../../src/matches/outbox/outbox-sweeper.js';
import { Database } from '../../src/platform/database/database.js';
import { DAY } from '../../src/platform/time/durations.js';
import { daysLeft } from '../matches/banks.js';
import { describeOnServer } from '../support/database.js';
import { startDuel } from '../support/play.js';
import { type TestServer, useServer } from '../support/server.js';
import { until } from '../support/until.js';

// The fault run does the same with files that cannot grow, and with a database that is really read-only.

const server = useServer();
const pass = { pass: true };

const execute = (sql: string) => server.inside(Database).execute(sql);
const healthOf = async ({ anonymous }: TestServer, path = '/health') => (await anonymous.request('get', path)).status;

/** Makes PostgreSQL refuse to store actions, while it stores all else, and returns the function that ends this. */
async function refuseActions(condition: string, each: 'ROW' | 'STATEMENT') {
  await execute(`
    CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ${condition}; END';
    CREATE TRIGGER refuse BEFORE INSERT ON actions FOR EACH ${each} EXECUTE FUNCTION refuse()`);
  return () => execute('DROP FUNCTION refuse CASCADE');
}

it.each([
  ['disk_full', 'ROW'],
  ['io_error', 'ROW'],
  ['read_only_sql_transaction', 'STATEMENT'],
  ['insufficient_privilege', 'STATEMENT'],
] as const)('%s is an outage, whose time is given back', async (condition, each) => {
  const duel = await startDuel(server, { rated: true });

  const restore = await refuseActions(condition, each);
  try {
    const { body, headers } = await duel.send(duel.first, 0, pass).expect(503);
    expect([body.code, headers['retry-after']]).toEqual(['UNAVAILABLE', '1']);
    server.time.at += 5 * DAY;
    expect([await healthOf(server), await healthOf(server, '/health/live')]).toEqual([503, 200]);
    await expect(server.inside(OutboxSweeper).run()).rejects.toThrow();
  } finally {
    await restore();
  }

  await until(async () => (await healthOf(server)) === 200);
  await duel.send(duel.first, 0, pass).expect(200);
  expect(daysLeft(await duel.asked())).toEqual([4, 3]);
  expect(server.logged.filter((line) => line.includes('"level":"error"'))).toEqual([]);
});

describeOnServer('with two servers', () => {
  it('a full disk that one meets stops both', async () => {
    const twin = await server.twin();
    const duel = await startDuel(server);
    const restore = await refuseActions('disk_full', 'ROW');
    try {
      await duel.send(duel.first, 0, pass).expect(503);
      await until(async () => (await healthOf(twin)) === 503);
    } finally {
      await restore();
      await twin.stop();
    }
  });
});
