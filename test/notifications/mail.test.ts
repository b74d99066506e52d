import { jest } from '@jest/globals';
import { Throttle } from '../../src/accounts/auth/throttle.js';
import { NotificationsAccountData } from '../../src/notifications/notifications-account-data.js';
import { Database } from '../../src/platform/database/database.js';
import { DAY, HOUR } from '../../src/platform/time/durations.js';
import { PASSWORD, type Player } from '../support/client.js';
import { MailServer, tokenIn } from '../support/mail-server.js';
import { useServer } from '../support/server.js';
import { until } from '../support/until.js';
import { notifyOfChallenge } from './challenge.js';
import { hurryRetries, jobsFrom, waitForJobs, withJobsRepeated } from './queues.js';

const NEW_PASSWORD = 'a wholly new password';
const env = { PUBLIC_URL: 'https://system.test', RATE_LIMITS: 'on' };
const smtp = new MailServer();
beforeAll(async () => void Object.assign(env, await smtp.open()));
const server = useServer(env);
const { anonymous } = server;
afterAll(() => smtp.close());
// Every test comes from one address, whose limits would otherwise add up.
beforeEach(() => server.pass(HOUR));

let addresses = 0;
const newAddress = () => `reader${++addresses}@system.test`;
const verifyMail = (token: string) => anonymous.post('/mail/verify', { token });
const askReset = (nameOrAddress: string) => anonymous.post('/password-resets', { nameOrAddress });
const reset = (token: string) => anonymous.post('/password-resets/complete', { token, newPassword: NEW_PASSWORD });
const moveTo = (host: Player, address: string | null, password = PASSWORD) =>
  host.put('/me/mail/address', { address, password });
const settingsOf = async (host: Player) => (await host.get('/me/mail').expect(200)).body;

async function unverified(address = newAddress()) {
  const host = await server.signUp(undefined, { email: address });
  return { host, address, token: tokenIn(await smtp.collect(address), 'verify-mail') };
}

async function verified(address = newAddress()) {
  const { host, token } = await unverified(address);
  await verifyMail(token).expect(204);
  return { host, address };
}

async function askingForReset() {
  const { host, address } = await verified();
  await askReset(host.username).expect(204);
  return { host, address, token: tokenIn(await smtp.collect(address), 'reset-password') };
}

async function mailsTo(address: string) {
  await waitForJobs(server);
  return smtp.to(address);
}

/** The queues' tables among them. */
async function tablesHolding(text: string) {
  const database = server.inside(Database);
  const { rows: tables } = await database.execute(`
    SELECT oid::regclass::text AS name FROM pg_class
    WHERE relnamespace::regnamespace::text IN ('public', 'pgboss') AND relkind IN ('r', 'p') AND NOT relispartition`);
  const holding: string[] = [];
  for (const { name } of tables) {
    const { rows } = await database.execute(`SELECT FROM ${name} t WHERE strpos(t::text, $1) > 0`, [text]);
    if (rows.length > 0) holding.push(name);
  }
  return holding;
}

describe('an address', () => {
  it('is verified by the link mailed at sign-up, once', async () => {
    const host = await server.signUp(undefined, { email: ' Ada@System.TEST ' });
    const mail = await smtp.collect('ada@system.test');
    expect(mail.headers.from).toBe('System <system@system.test>');
    expect(mail.text).toContain('https://system.test/verify-mail#');
    expect(await settingsOf(host)).toMatchObject({ available: true, address: 'ada@system.test', verified: false });

    const token = tokenIn(mail, 'verify-mail');
    await anonymous.graphql(`mutation { verifyMail(input: { token: "${token}" }) }`);
    expect(await host.graphql('{ mailSettings { verified } }')).toEqual({ mailSettings: { verified: true } });
    await verifyMail(token).expect(400);
    await host.post('/me/mail/verification').expect(409);
  });

  it('needs a new link after a day', async () => {
    const { host, address, token } = await unverified();
    await server.pass(DAY);
    await verifyMail(token).expect(400);
    await host.graphql('mutation { resendVerification }');
    await verifyMail(tokenIn(await smtp.collect(address), 'verify-mail')).expect(204);
  });

  it('gets neither notices nor resets until verified', async () => {
    const { host, address, token } = await unverified();
    await host.put('/me/mail/kinds', { kinds: ['CHALLENGE_RECEIVED'] }).expect(200);
    await notifyOfChallenge(server, host);
    await askReset(address).expect(204);
    expect(await mailsTo(address)).toEqual([]);
    await reset(token).expect(400);
  });

  it("is its owner's to use though a stranger claimed it first", async () => {
    const { host: stranger, address } = await unverified();
    const { host: owner } = await verified(address);
    await askReset(address);
    const { text } = await smtp.collect(address);
    expect(text).toContain(`for ${owner.username},`);
    expect(text).not.toContain(`for ${stranger.username},`);
  });

  it('changes only with the password, must be verified anew, and tells the old one', async () => {
    const { host, address } = await verified();
    const next = newAddress();
    await moveTo(host, next, 'not the password').expect(403);
    expect((await moveTo(host, address.toUpperCase())).body).toMatchObject({ address, verified: true });

    expect((await moveTo(host, next)).body).toMatchObject({ address: next, verified: false });
    expect((await smtp.collect(address)).headers.subject).toBe('Your address for System was changed');
    await verifyMail(tokenIn(await smtp.collect(next), 'verify-mail')).expect(204);
  });

  it("is not verified by an earlier address's link", async () => {
    const { host, token } = await unverified();
    await moveTo(host, newAddress()).expect(200);
    await verifyMail(token).expect(400);
  });

  it.each(['a@system.test\r\nBcc: b@system.test', 'a@system.test, b@system.test', 'A <a@system.test>'])(
    'cannot be %j',
    async (address) => {
      expect((await moveTo(await server.signUp(), address)).body.code).toBe('BAD_USER_INPUT');
    },
  );

  it('gets three links an hour, however many accounts claim it and however they spell it', async () => {
    const spellings = ['victim', 'Victim', 'vic.tim', 'victim+1', 'victim+2'].map((local) => `${local}@system.test`);
    for (const email of spellings) await server.signUp(undefined, { email });
    await waitForJobs(server);
    expect(spellings.flatMap((address) => smtp.to(address))).toHaveLength(3);
  });

  it('is changed five times an hour at most', async () => {
    const host = await server.signUp();
    for (let times = 0; times < 5; times++) await moveTo(host, newAddress()).expect(200);
    await moveTo(host, newAddress()).expect(429);
  });

  it('is erased with its choices and tokens', async () => {
    const { host, token } = await askingForReset();
    await server.inside(Database).transaction((tx) => server.inside(NotificationsAccountData).erase(host.id, tx));
    expect(await settingsOf(host)).toMatchObject({ address: null, verified: false });
    await reset(token).expect(400);
  });

  it('is in no table once its account is closed, and no queue keeps what it was told', async () => {
    const host = await server.signUp('leaver', { email: 'gone@system.test' });
    await verifyMail(tokenIn(await smtp.collect('gone@system.test'), 'verify-mail')).expect(204);
    await askReset('gone@system.test').expect(204);
    await notifyOfChallenge(server, host);
    expect(await mailsTo('gone@system.test')).toHaveLength(2);
    expect(await tablesHolding('gone@system.test')).toContain('accounts');

    await host.post('/me/close', { password: PASSWORD }).expect(204);

    expect(await tablesHolding('gone@system.test')).toEqual([]);
    expect(await tablesHolding(host.username)).not.toContain('pgboss.job');
  });
});

describe('a password reset', () => {
  it('sets the password once, even if sent twice at once, and signs everyone out', async () => {
    const { host, token } = await askingForReset();
    const answers = await Promise.all([reset(token), reset(token)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([204, 400]);

    await host.get('/me').expect(401);
    await anonymous.post('/sessions', { username: host.username, password: PASSWORD }).expect(401);
    await server.signIn(host.username, NEW_PASSWORD);
  });

  it('is asked for by name or address in any letter case', async () => {
    const { host, address } = await verified();
    await askReset(host.username.toUpperCase());
    await smtp.collect(address);
    await anonymous.graphql(`mutation { requestPasswordReset(input: { nameOrAddress: "${address.toUpperCase()}" }) }`);
    const token = tokenIn(await smtp.collect(address), 'reset-password');
    await anonymous.graphql(`mutation { resetPassword(input: { token: "${token}", newPassword: "${NEW_PASSWORD}" }) }`);
    await server.signIn(host.username, NEW_PASSWORD);
  });

  it('lifts the lockout of ten wrong passwords', async () => {
    const { host, token } = await askingForReset();
    const signIn = (password: string) => anonymous.post('/sessions', { username: host.username, password });
    for (let times = 0; times < 10; times++) await signIn('not the password').expect(401);
    expect((await signIn(PASSWORD).expect(429)).body.detail).toBe('Too many wrong passwords. Try again in 15 minutes.');

    await reset(token).expect(204);
    await signIn(NEW_PASSWORD).expect(201);
  });

  it('answers alike whether or not there is an account, and mails three links an hour', async () => {
    const { address } = await verified();
    for (const asked of [address, 'nobody@system.test']) {
      for (let times = 0; times < 3; times++) await askReset(asked).expect(204, '');
      expect((await askReset(asked).expect(429)).body.detail).toMatch(/asked for already.*Try again in 60 minutes/);
    }
    expect(await mailsTo(address)).toHaveLength(3);
    expect(await mailsTo('nobody@system.test')).toEqual([]);
  });

  it.each<[string, (host: Player, address: string) => Promise<unknown>]>([
    ['an hour', () => server.pass(HOUR)],
    [
      'a change of password',
      (host) => host.put('/me/password', { currentPassword: PASSWORD, newPassword: PASSWORD }).expect(204),
    ],
    ['a change of address', (host) => moveTo(host, newAddress()).expect(200)],
    [
      'a change of address and back',
      (host, address) => moveTo(host, null).then(() => moveTo(host, address).expect(200)),
    ],
  ])('is void after %s', async (_what, happen) => {
    const { host, address, token } = await askingForReset();
    await happen(host, address);
    await reset(token).expect(400);
  });

  it('leaves its token in no table, queue or log', async () => {
    const { host, address } = await verified();
    const jobs = await jobsFrom(server, () => askReset(host.username).expect(204));
    const token = tokenIn(await smtp.collect(address), 'reset-password');
    expect(jobs).toHaveLength(1);
    expect(JSON.stringify([jobs, server.logged])).not.toContain(token);
    expect(await tablesHolding(token)).toEqual([]);
  });
});

describe('a notice by mail', () => {
  async function notified() {
    const { host, address } = await verified();
    await notifyOfChallenge(server, host);
    const mail = await smtp.collect(address);
    const oneClick = /^<https:\/\/system\.test(\/.*)>$/.exec(mail.headers['list-unsubscribe'])![1];
    return { host, address, mail, oneClick };
  }

  it('is sent only for the kinds chosen', async () => {
    const { host, address, mail } = await notified();
    expect(mail.headers.subject).toBe('rival challenges you to a match');
    expect(mail.text).toContain('https://system.test/challenges/');

    await host.graphql('mutation { setMailKinds(input: { kinds: [MATCH_OVER] }) { kinds } }');
    await notifyOfChallenge(server, host);
    expect(await mailsTo(address)).toEqual([]);
  });

  it.each(['form', 'multipart'])('is stopped by a one-click POST as a %s', async (encoding) => {
    const { host, address, mail, oneClick } = await notified();
    expect(mail.headers['list-unsubscribe-post']).toBe('List-Unsubscribe=One-Click');

    const post = anonymous.request('post', oneClick);
    await (
      encoding === 'form' ? post.send('List-Unsubscribe=One-Click') : post.field('List-Unsubscribe', 'One-Click')
    ).expect(204);
    await notifyOfChallenge(server, host);
    expect(await mailsTo(address)).toEqual([]);

    await askReset(address);
    expect((await smtp.collect(address)).headers.subject).toBe('Reset your password for System');
  });

  it('is not stopped by a GET, which leads to the page whose token stops it', async () => {
    const { host, mail, oneClick } = await notified();
    const token = tokenIn(mail, 'unsubscribe');
    await anonymous.request('get', oneClick).expect(303).expect('location', `https://system.test/unsubscribe#${token}`);
    expect((await anonymous.request('post', `${oneClick}x`).expect(400)).body.code).toBe('BAD_USER_INPUT');
    expect((await settingsOf(host)).kinds).toHaveLength(11);

    await anonymous.graphql(`mutation { unsubscribe(input: { token: "${token}" }) }`);
    await anonymous.post('/mail/unsubscribe', { token }).expect(204);
    expect((await settingsOf(host)).kinds).toEqual([]);
  });

  it('lets no text add a header or a recipient', async () => {
    const { host, address } = await verified();
    await notifyOfChallenge(server, host, { from: 'eve\r\nBcc: eve@system.test\r\nX-Eve: <b>' });
    const { recipients, headers } = await smtp.collect(address);
    expect(recipients).toEqual([address]);
    expect(Object.keys(headers).filter((name) => /bcc|eve/.test(name))).toEqual([]);
    expect(headers['content-type']).toMatch(/^text\/plain/);
  });

  it('is sent once though the job that queued it runs again', async () => {
    const { host, address } = await verified();
    await withJobsRepeated(server, () => notifyOfChallenge(server, host));
    expect(smtp.to(address)).toHaveLength(1);
  });

  it('tells of five challenges a day from one challenger', async () => {
    const { host, address } = await verified();
    await notifyOfChallenge(server, host, { times: 8 });
    expect(await mailsTo(address)).toHaveLength(5);
  });

  it.each([
    [451, 1],
    [550, 0],
  ])('that is refused with %d arrives %d time(s) in the end', async (code, times) => {
    const { host, address } = await verified();
    smtp.refusing.set(address, code);
    await notifyOfChallenge(server, host);
    await until(() => smtp.refused.includes(address));
    await waitForJobs(server);

    smtp.refusing.delete(address);
    await hurryRetries(server);
    expect(await mailsTo(address)).toHaveLength(times);
  });
});

describe('mail that is not sent', () => {
  it('is refused to the Host who asks for it', async () => {
    const { host, address } = await unverified();
    for (let times = 0; times < 2; times++) await host.post('/me/mail/verification').expect(204);
    expect((await host.post('/me/mail/verification').expect(429)).body.detail).toContain('several links already');
    await moveTo(host, address).expect(429);
    expect(await mailsTo(address)).toHaveLength(2);
  });

  it('waits, with an error in the log, while the SMTP server will not relay for us', async () => {
    const address = newAddress();
    smtp.refusing.set(address, [554, '5.7.1 Relay access denied']);
    await server.signUp(undefined, { email: address });
    await until(() => server.logged.some((line) => /"level":"error".*will not send for us/.test(line)));
    await waitForJobs(server);

    smtp.refusing.delete(address);
    await hurryRetries(server);
    expect((await smtp.collect(address)).headers.subject).toBe('Verify your address for System');
  });

  it('is not tried again once its content has been refused for good', async () => {
    const address = newAddress();
    smtp.refusingContent.add(address);
    await server.signUp(undefined, { email: address });
    await waitForJobs(server);
    await hurryRetries(server);
    await waitForJobs(server);
    expect(smtp.refused.filter((each) => each === address)).toHaveLength(1);
  });

  it('counts against the limit even if its first attempt failed before it was counted', async () => {
    const { host, address } = await verified();
    const count = jest
      .spyOn(server.inside(Throttle), 'hasCounted')
      .mockRejectedValue(new Error('The database is away'));
    await notifyOfChallenge(server, host, { times: 8 });
    await until(() => count.mock.calls.length >= 8);
    await waitForJobs(server);
    count.mockRestore();
    await hurryRetries(server);
    expect(await mailsTo(address)).toHaveLength(5);
  });
});
