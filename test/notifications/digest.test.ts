import { DigestMail } from '../../src/notifications/mail/digest-mail.js';
import { DAY, HOUR } from '../../src/platform/time/durations.js';
import { MailServer, tokenIn } from '../support/mail-server.js';
import { startDuel } from '../support/play.js';
import { useServer } from '../support/server.js';
import { waitForJobs } from './queues.js';

const env = { PUBLIC_URL: 'https://system.test' };
const smtp = new MailServer();
beforeAll(async () => void Object.assign(env, await smtp.open()));
const server = useServer(env);
afterAll(() => smtp.close());

test('a digest comes once, a day after its first notice, without what has been answered; low time comes at once', async () => {
  const address = 'digest@system.test';
  const host = await server.signUp(undefined, { email: address });
  await server.anonymous.post('/mail/verify', { token: tokenIn(await smtp.collect(address), 'verify-mail') });
  await host
    .put('/me/mail/kinds', { kinds: ['YOUR_MOVE', 'TIME_RUNNING_LOW', 'CHALLENGE_RECEIVED'], digest: true })
    .expect(200);
  async function mailsAfter(milliseconds: number) {
    await server.pass(milliseconds);
    await waitForJobs(server);
    await server.inside(DigestMail).run();
    await waitForJobs(server);
    return smtp.to(address);
  }

  const duels = [];
  for (let count = 0; count < 3; count++) {
    const duel = await startDuel(server, { hosts: [await server.signUp(), host] });
    if (duel.first !== host) await duel.handOver();
    duels.push(duel);
  }
  expect([await mailsAfter(0), await mailsAfter(23 * HOUR)]).toEqual([[], []]);
  await duels[0].handOver();

  const [digest, ...more] = await mailsAfter(HOUR);
  expect([digest.headers.subject, more]).toEqual(['Your matches today: 2 notices', []]);
  expect(duels.map(({ id }) => digest.text.includes(`/matches/${id}`))).toEqual([false, true, true]);
  expect(digest.headers['list-unsubscribe']).toContain('https://system.test');
  expect((await mailsAfter(1.5 * DAY)).slice(1).map(({ headers }) => headers.subject)).toEqual(
    Array(2).fill(expect.stringContaining('Your time is running low')),
  );
});
