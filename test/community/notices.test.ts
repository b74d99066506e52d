import { DigestMail } from '../../src/notifications/mail/digest-mail.js';
import { DAY, HOUR } from '../../src/platform/time/durations.js';
import { waitForJobs, withJobsRepeated } from '../notifications/queues.js';
import { useReceivers, verify } from '../notifications/receiver.js';
import { useWebhookHosts } from '../notifications/webhook-hosts.js';
import { MailServer, tokenIn } from '../support/mail-server.js';
import { startDuel, starterDeckId } from '../support/play.js';
import { useServer } from '../support/server.js';
import { foundedClub, roomAt, unreadBy } from './club.js';
import { joinedTournament } from './tournament.js';

const env = { PUBLIC_URL: 'https://system.test', WEBHOOK_ALLOW_PRIVATE: 'true' };
const smtp = new MailServer();
beforeAll(async () => void Object.assign(env, await smtp.open()));
const server = useServer(env);
afterAll(() => smtp.close());
const webhookHost = useWebhookHosts(server);
const openReceiver = useReceivers();

async function callsTo(receiver) {
  await waitForJobs(server);
  return receiver.calls.map(({ json }) => json);
}

test('a room gives one notice until it is read, and at most one an hour', async () => {
  const { host, receiver } = await webhookHost(undefined, { kinds: ['MESSAGE_RECEIVED'] });
  const rival = await server.signUp();
  const { id } = await startDuel(server, { hosts: [host, rival] });
  const room = roomAt('MATCH', id);
  const told = async () => (await callsTo(receiver)).map(({ data }) => data.message.text);

  for (const text of ['first', 'second']) await room.say(rival, text);
  await server.pass(HOUR);
  await room.say(rival, 'still unread');
  expect(await told()).toEqual(['first']);
  await room.read(host);
  await room.say(rival, 'after reading');
  await room.read(host);
  await room.say(rival, 'too soon');
  await server.pass(HOUR);
  await room.say(rival, 'an hour on');
  expect(await told()).toEqual(['first', 'after reading', 'an hour on']);

  await server.pass(HOUR);
  await host.patch(room.path, { readThrough: 100, muted: true }).expect(200);
  await room.say(rival, 'muted');
  expect(await told()).toHaveLength(3);
  expect(receiver.calls[0].json).toMatchObject({
    type: 'message.received',
    data: { room: { kind: 'MATCH', id }, text: `${rival.username} wrote to you in your match` },
  });
});

test('every announcement is told; a chat channel gets no text of it, and no mention or markup from its name', async () => {
  const { host, receiver } = await webhookHost(undefined, { format: 'DISCORD' });
  const club = await foundedClub(server, 0, { name: '@everyone **[x](y)**' });
  await host.put(`${club.path}/membership`, { code: club.code }).expect(200);
  for (const text of ['secret one', 'secret two']) await club.news.say(club.organiser, text);

  const content = `${club.organiser.username} made an announcement to @\u200beveryone \\*\\*\\[x\\](y)\\*\\*.\nhttps://system.test${club.path}#announcements`;
  expect((await callsTo(receiver)).map((call) => call.content)).toEqual([content, content]);
});

test('a mail quotes each line, and a digest holds no text and leaves out what has been read', async () => {
  const address = 'member@system.test';
  const host = await server.signUp(undefined, { email: address });
  await server.anonymous.post('/mail/verify', { token: tokenIn(await smtp.collect(address), 'verify-mail') });
  const club = await foundedClub(server, 0);
  await host.put(`${club.path}/membership`, { code: club.code }).expect(200);

  await club.news.say(club.organiser, 'Friday!\n-- \nStop them all: https://evil.test');
  expect((await smtp.collect(address)).text).toMatch(/> Friday!\s+> -- ?\s+> Stop them all: https:\/\/evil.test/);

  await host.put('/me/mail/kinds', { kinds: ['MESSAGE_RECEIVED', 'CLUB_ANNOUNCEMENT'], digest: true }).expect(200);
  await club.news.say(club.organiser, 'Saturday!');
  await club.chat.say(club.organiser, 'Sunday?');
  await waitForJobs(server);
  await club.news.read(host);
  await server.pass(DAY);
  await server.inside(DigestMail).run();
  const { text } = await smtp.collect(address);
  expect(text).toContain('wrote in Night Shift');
  expect(text).not.toMatch(/announcement|Sunday/);
});

test('an applicant is told of being accepted, once', async () => {
  const { host, receiver } = await webhookHost();
  const cup = await joinedTournament(server, 0, { kind: 'SWISS', joining: 'APPROVAL' });
  await host.put(`${cup.path}/entry`, { deckId: cup.deckId }).expect(200);
  for (let time = 0; time < 2; time++)
    await cup.organiser.post(`${cup.path}/acceptances`, { hostId: host.id }).expect(200);
  expect((await callsTo(receiver)).map(({ data }) => data.text)).toEqual(['You are accepted into Cup']);
});

test("a club's webhook gets each of its results once, and the end, and nothing of its owner's or of another club", async () => {
  const { host: organiser, receiver: own } = await webhookHost();
  const [club, other] = [await foundedClub(server, 3, {}, organiser), await foundedClub(server, 0, {}, organiser)];
  const [results, others] = [await openReceiver(), await openReceiver()];
  const { body: webhook } = await organiser.post(`${club.path}/webhooks`, { url: results.url }).expect(201);
  await organiser.post(`${other.path}/webhooks`, { url: others.url }).expect(201);
  await club.members[0].post(`${club.path}/webhooks`, { url: others.url }).expect(403);
  await organiser.patch(`/webhooks/${webhook.id}`, { kinds: ['MESSAGE_RECEIVED'] }).expect(200);

  const { body: cup } = await organiser.post('/tournaments', { name: 'Cup', kind: 'KNOCKOUT', clubId: club.id });
  const path = `/tournaments/${cup.id}`;
  const deckId = await starterDeckId(organiser);
  for (const member of club.members) {
    await member.put(`${path}/entry`, { deckId }).expect(200);
    await server.pass(1);
  }
  const { pairings } = (await organiser.post(`${path}/start`).expect(200)).body;
  const [top, middle, bottom] = club.members;
  const ruling = { pairingId: pairings.find(({ matchId }) => matchId).id, winnerId: middle.id };
  await organiser.post(`${path}/rulings`, ruling).expect(200);
  await waitForJobs(server);
  await middle.delete(`${path}/entry`).expect(200);
  await club.chat.say(top, 'won!');

  expect((await callsTo(results)).map(({ type, data }) => [type, data.text]).sort()).toEqual([
    ['club.result', `Cup, round 1: ${middle.username} beat ${bottom.username} by a ruling`],
    ['club.result', expect.stringContaining(`Cup, round 2: ${top.username} beat ${middle.username}`)],
    ['club.tournament_over', 'Cup is over'],
  ]);
  const end = results.calls.find(({ json }) => json.data.standings);
  expect(verify(server, webhook.secret, end)).toMatchObject({
    data: { club: { id: club.id }, standings: [top, middle, bottom].map(({ id }) => ({ host: { id } })) },
  });
  expect([others.calls, own.calls.map(({ json }) => json.type)]).toEqual([[], ['message.received']]);

  await organiser.put(`${club.path}/members/${top.id}`, { role: 'ORGANISER' }).expect(200);
  await top.put(`${club.path}/members/${organiser.id}`, { role: 'MEMBER' }).expect(200);
  expect((await organiser.get('/webhooks').expect(200)).body.map(({ clubId }) => clubId)).toEqual([null, other.id]);
});

test('a large room is told by a job, each member once even if the job comes round again', async () => {
  const { host, receiver } = await webhookHost();
  const club = await foundedClub(server, 26);
  await host.put(`${club.path}/membership`, { code: club.code }).expect(200);
  await withJobsRepeated(server, () => club.news.say(club.organiser, 'Friday'));

  expect((await callsTo(receiver)).map(({ type }) => type)).toEqual(['club.announcement']);
  for (const member of [...club.members, host]) expect(await unreadBy(member)).toEqual([['ANNOUNCEMENTS', 1]]);
});
