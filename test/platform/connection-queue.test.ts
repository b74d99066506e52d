import pg from 'pg';
import { ConnectionQueue } from '../../src/platform/database/connection-queue.js';
import { Database } from '../../src/platform/database/database.js';
import { isDatabaseUnavailable } from '../../src/platform/database/errors.js';
import { useServer } from '../support/server.js';
import { until } from '../support/until.js';

const server = useServer();
const BURST = 60;

it.each<[string, (database: Database) => Promise<unknown>]>([
  ['transactions', (database) => database.transaction((tx) => tx.prisma.$executeRaw`SELECT pg_sleep(0.01)`)],
  ["Prisma's statements", (database) => database.prisma.$executeRaw`SELECT pg_sleep(0.01)`],
])("lets a move's statement go before a burst of %s", async (_what, work) => {
  const database = server.inside(Database);
  let done = 0;
  const burst = Array.from({ length: BURST }, () => work(database).then(() => (done += 1)));

  await burst[0];
  await database.query({ name: 'a-move', text: 'SELECT' }, []);

  expect(done).toBeLessThan(BURST / 2);
  await Promise.all(burst);
});

it('does not let work that is stuck keep its place', async () => {
  const queue = new ConnectionQueue(new pg.Pool(), { atOnce: 1, rests: false });
  void queue.run(() => new Promise(() => {}));

  expect(await queue.run(() => Promise.resolve('done'))).toBe('done');
});

it('gives up on work that has waited too long, as on a database that is away, and never does it', async () => {
  const queue = new ConnectionQueue(new pg.Pool({ connectionTimeoutMillis: 1 }), { atOnce: 1, rests: false });
  const done: string[] = [];
  let finishFirst = () => {};
  const first = queue.run(() => new Promise<void>((resolve) => (finishFirst = resolve)));

  const late = await queue.run(() => Promise.resolve(done.push('late'))).catch((error) => error);
  finishFirst();
  await first;
  await until(() => queue.waitingCount === 0);

  expect([isDatabaseUnavailable(late), done]).toEqual([true, []]);
});
