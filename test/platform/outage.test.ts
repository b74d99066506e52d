import { Jobs } from '../../src/platform/background/jobs.js';
import { type Database, openDatabase } from '../../src/platform/database/database.js';
import { isDatabaseUnavailable } from '../../src/platform/database/errors.js';
import { createLog } from '../../src/platform/log.js';
import { readSettings } from '../../src/platform/settings.js';
import { describeOnServer, type FreshDatabase, freshDatabase } from '../support/database.js';
import { startTcpProxy } from '../support/tcp-proxy.js';
import { until } from '../support/until.js';

const log = createLog({ logLevel: 'silent' });
const one = { name: 'one', text: 'SELECT 1 AS one' };

describeOnServer('while the database is away', () => {
  let fresh: FreshDatabase;
  let proxy: Awaited<ReturnType<typeof startTcpProxy>>;
  let database: Database;

  beforeAll(async () => {
    fresh = await freshDatabase();
    proxy = await startTcpProxy(fresh.env.DATABASE_URL);
    database = await openDatabase(readSettings({ DATABASE_URL: proxy.url }), log);
  });

  afterAll(async () => {
    await database.close();
    await proxy.close();
    await fresh.drop();
  });

  const everyWayIn = () => [
    database.query(one, []),
    database.prisma.account.count(),
    database.prisma.$queryRaw`SELECT 1`,
    database.transaction((tx) => tx.query(one, [])),
    database.transaction((tx) => tx.prisma.account.count()),
  ];

  async function expectAway(attempts: Promise<unknown>[]) {
    const outcomes = attempts.map((attempt) =>
      attempt.catch((error) => (isDatabaseUnavailable(error) ? 'away' : error)),
    );
    expect(await Promise.all(outcomes)).toEqual(attempts.map(() => 'away'));
  }

  it.each(['cut', 'freeze'] as const)('every call says so after a %s, and works again afterwards', async (fault) => {
    await Promise.all(everyWayIn());

    proxy[fault]();
    await expectAway([...everyWayIn(), ...everyWayIn(), ...everyWayIn()]);
    proxy.restore();

    expect(await Promise.all(everyWayIn())).toEqual([[{ one: 1 }], 0, [{ '?column?': 1 }], [{ one: 1 }], 0]);
  });

  it.each(['cut', 'freeze'] as const)(
    'a transaction whose commit meets a %s fails and leaves nothing',
    async (fault) => {
      const attempt = database.transaction(async (tx) => {
        await tx.prisma.heartbeat.create({ data: { id: 1, aliveAt: new Date() } });
        proxy[fault]();
      });
      await expectAway([attempt]);
      proxy.restore();

      await until(() => database.query(one, []).catch(() => undefined));
      expect(await database.prisma.heartbeat.count()).toBe(0);
    },
  );

  it('a connection that the server ends counts as away', async () => {
    await expectAway([
      database.execute('SELECT pg_terminate_backend(pg_backend_pid())'),
      database.prisma.$executeRaw`SELECT pg_terminate_backend(pg_backend_pid())`,
      database.transaction((tx) => tx.prisma.$executeRaw`SELECT pg_terminate_backend(pg_backend_pid())`),
    ]);
  });

  it('a job whose end could not be recorded is run again', async () => {
    const jobs = await Jobs.open(database, log);
    const attempts: number[] = [];
    await jobs.declare('fragile', { expireInSeconds: 1 });
    jobs.work('fragile', async ({ retryCount }) => {
      if (attempts.push(retryCount) > 1) return;
      proxy.cut();
      setTimeout(proxy.restore, 200);
    });
    await jobs.send('fragile', {});

    await until(() => attempts.length === 2);
    await jobs.stop();
    expect(attempts).toEqual([0, 1]);
  });
});
