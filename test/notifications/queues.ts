import { jest } from '@jest/globals';
import { Jobs } from '../../src/platform/background/jobs.js';
import { Database } from '../../src/platform/database/database.js';
import type { TestServer } from '../support/server.js';
import { until } from '../support/until.js';

/** Queues follow the database's clock, which a test cannot move, so their retries are brought forward instead. */
export async function hurryRetries(server: TestServer) {
  await server.inside(Database).execute(`UPDATE pgboss.job SET start_after = now() WHERE state < 'active'`);
  for (const worker of server.inside(Jobs)['workers'].values()) worker.wake();
}

/** Waits until nothing that is due is still on its way, after which a test may say what was not sent. */
export function waitForJobs(server: TestServer) {
  const busy = `
    SELECT FROM pgboss.job
    WHERE name IN ('notices', 'message-notices', 'webhook-calls', 'failing-webhook-calls', 'notice-mail', 'account-mail', 'digest-mail', 'notice-push')
      AND state <= 'active' AND start_after <= now()`;
  return until(async () => (await server.inside(Database).execute(busy)).rows.length === 0);
}

/** The jobs that come of `work`, and of those jobs in turn. The queues cannot say: a job that ends loses its data. */
export async function jobsFrom(server: TestServer, work: () => Promise<unknown>) {
  await waitForJobs(server);
  const send = jest.spyOn(server.inside(Jobs), 'send');
  const sendAll = jest.spyOn(server.inside(Jobs), 'sendAll');
  try {
    await work();
    await waitForJobs(server);
    return [
      ...send.mock.calls.map(([queue, data, options]) => ({ queue, data, options })),
      ...sendAll.mock.calls.flatMap(([jobs]) => jobs.map((job) => ({ ...job, options: {} }))),
    ];
  } finally {
    send.mockRestore();
    sendAll.mockRestore();
  }
}

/** Does `work`, and then has each of its jobs come round again, as after a crash. */
export async function withJobsRepeated(server: TestServer, work: () => Promise<unknown>) {
  const jobs = await jobsFrom(server, work);
  expect(jobs).not.toEqual([]);
  for (const { queue, data, options } of jobs) await server.inside(Jobs).send(queue, data, options);
  await waitForJobs(server);
}
