import { DAY } from '../../src/platform/time/durations.js';
import { foundedClub, roomAt, tokenOf } from '../community/club.js';
import { PASSWORD } from '../support/client.js';
import { startDuel } from '../support/play.js';
import { useServer } from '../support/server.js';

const server = useServer();

let admin, moderator;
beforeAll(async () => {
  [admin, moderator] = [await server.admin(), await server.signUpAs('MODERATOR')];
});

const report = (host, kind, subjectId, reason = 'Rude') => host.post('/reports', { kind, subjectId, reason });
const reportsAbout = async ({ id }, viewer = moderator, closed = false) =>
  (await viewer.get(`/admin/reports?hostId=${id}&closed=${closed}`).expect(200)).body.nodes;
const auditOf = async ({ id }) =>
  (await admin.get(`/admin/audit-log?subject=${id}`).expect(200)).body.nodes
    .map(({ act, text }) => [act, text])
    .reverse();

describe('a report', () => {
  it('of a message keeps its words, opens what came before it while it is open, and closes with its twins', async () => {
    const { chat, organiser, members } = await foundedClub(server, 2);
    const [pest, member] = members;
    await chat.say(member, 'before');
    const insult = await chat.say(pest, 'insult');
    await chat.say(member, 'after');
    await report(await server.signUp(), 'MESSAGE', insult.id).expect(404);
    await report(pest, 'MESSAGE', insult.id).expect(400);
    for (const host of [member, member, organiser]) await report(host, 'MESSAGE', insult.id).expect(204);
    await member.get('/admin/reports').expect(403);

    const [first, ...twins] = await reportsAbout(pest);
    expect(first).toMatchObject({ quote: 'insult', stillShown: true, reporter: { id: member.id }, verdict: null });
    expect([twins.length, (await moderator.get('/admin/report-count').expect(200)).body]).toEqual([1, { open: 2 }]);
    const context = async () => (await moderator.get(`/admin/reports/${first.id}/context`).expect(200)).body;
    expect([(await context()).map(({ text }) => text), await chat.textsFor(moderator)]).toEqual([['before'], []]);

    for (let time = 0; time < 2; time++) {
      await moderator.post(`/admin/messages/${insult.id}/removal`, { reason: 'Abuse' }).expect(204);
      await moderator.put(`/admin/reports/${first.id}/verdict`, { verdict: 'UPHELD' }).expect(204);
    }
    await admin.put(`/admin/reports/${twins[0].id}/verdict`, { verdict: 'DISMISSED' }).expect(409);
    expect([await chat.textsFor(pest), await context(), await reportsAbout(pest)]).toEqual([
      ['before', 'after'],
      [],
      [],
    ]);
    expect(await reportsAbout(pest, moderator, true)).toMatchObject(
      Array(2).fill({ quote: 'insult', stillShown: false, verdict: 'UPHELD' }),
    );
    expect(await auditOf(pest)).toEqual([
      ['MESSAGE_REMOVED', 'Removed a message. Reason: Abuse'],
      ['REPORT_UPHELD', 'Upheld a report.'],
    ]);
  });

  it('of a shared deck lets a moderator take it down', async () => {
    const [owner, reader] = [await server.signUp(), await server.signUp()];
    const { body: deck } = await owner.post('/decks', { name: 'Slur', entries: [] }).expect(201);
    const { body: shared } = await owner.put(`/decks/${deck.id}/sharing`, { description: 'Worse' }).expect(200);
    await report(reader, 'SHARED_DECK', shared.id).expect(204);
    await moderator.delete(`/admin/shared-decks/${shared.id}`).expect(204);
    expect(await reportsAbout(owner)).toMatchObject([{ quote: 'Slur\nWorse', stillShown: false }]);
  });

  it("from a spectators' room does not reach a player who could judge it, until the match is over", async () => {
    const { id } = await startDuel(server, { hosts: [admin, await server.signUp()], public: true });
    const [coach, helper] = [await server.signUp(), await server.signUp()];
    await report(helper, 'MESSAGE', (await roomAt('SPECTATORS', id).say(coach, 'Attack!')).id).expect(204);
    const [{ id: reportId }] = await reportsAbout(coach);
    expect(await reportsAbout(coach, admin)).toEqual([]);
    await admin.get(`/admin/reports/${reportId}/context`).expect(404);
    await admin.post(`/matches/${id}/concede`).expect(200);
    expect(await reportsAbout(coach, admin)).toHaveLength(1);
  });

  it('about a moderator is for admins to judge', async () => {
    await report(await server.signUp(), 'HOST', moderator.id).expect(204);
    const [{ id }] = await reportsAbout(moderator, admin);
    expect(await reportsAbout(moderator)).toEqual([]);
    await moderator.put(`/admin/reports/${id}/verdict`, { verdict: 'DISMISSED' }).expect(404);
  });

  it("is in its maker's export and not its subject's, outlasts its maker without their words, and goes with its subject", async () => {
    const [maker, subject] = [await server.signUp(), await server.signUp()];
    await report(maker, 'HOST', subject.id, 'Stalls').expect(204);
    await moderator
      .post(`/admin/accounts/${subject.id}/warnings`, { text: `Play on, ${subject.username}.` })
      .expect(200);
    const exportOf = async (host) => (await host.get('/me/export').expect(200)).body;
    expect(await exportOf(maker)).toMatchObject({ reports: [{ reason: 'Stalls', host: { id: subject.id } }] });
    expect(await exportOf(subject)).toMatchObject({ reports: [], warnings: [{ mutedUntil: null }] });

    await maker.post('/me/close', { password: PASSWORD }).expect(204);
    expect(await reportsAbout(subject)).toMatchObject([{ reason: '', earlierWarnings: 1 }]);
    await subject.post('/me/close', { password: PASSWORD }).expect(204);
    expect(await reportsAbout(subject)).toEqual([]);
    expect(await auditOf(subject)).toEqual([['HOST_WARNED', expect.stringMatching(/Play on, closed\.\w+\.$/)]]);
  });
});

describe('a moderator', () => {
  it('warns, mutes and suspends, each once for a repeated request and into the audit log', async () => {
    const { id, first: pest, second: rival } = await startDuel(server);
    const [room, path] = [roomAt('MATCH', id), `/admin/accounts/${pest.id}`];
    await room.say(pest, 'spam');
    for (const input of [
      { text: 'Stop.' },
      { text: 'Stop.' },
      { text: 'Stop.', muteDays: 2 },
      { text: 'Stop.', muteDays: 2 },
    ]) {
      await moderator.post(`${path}/warnings`, input).expect(200);
      await server.pass(1000);
    }
    const warnings = (await pest.get('/me/warnings').expect(200)).body;
    expect(warnings).toMatchObject([{ text: 'Stop.', mutedUntil: null }, { mutedUntil: expect.any(String) }]);
    expect(JSON.stringify(warnings)).not.toContain(moderator.id);
    await rival.put(`/me/warnings/${warnings[1].id}/acknowledgement`).expect(204);
    await pest.put(`/me/warnings/${warnings[0].id}/acknowledgement`).expect(204);
    expect((await pest.get('/me/warnings').expect(200)).body).toEqual([warnings[1]]);

    await room.send(pest, 'more').expect(403);
    expect((await moderator.delete(`${path}/mute`).expect(200)).body.mutedUntil).toBeNull();
    await room.say(pest, 'more');
    await moderator.put(`${path}/suspension`, { reason: 'Spam' }).expect(200);
    expect(await room.textsFor(rival)).toEqual([]);
    await moderator.delete(`${path}/suspension`).expect(200);
    expect((await auditOf(pest)).map(([act]) => act)).toEqual([
      ...['HOST_WARNED', 'HOST_MUTED', 'MUTE_LIFTED', 'ACCOUNT_SUSPENDED', 'SUSPENSION_LIFTED'],
    ]);
  });

  it('has no power over Hosts with roles, over roles, cards or matches, or by a token without the scope', async () => {
    const [editor, host] = [await server.signUpAs('EDITOR'), await server.signUp()];
    for (const { id } of [admin, editor, moderator]) {
      await moderator.put(`/admin/accounts/${id}/suspension`, { reason: 'Coup' }).expect(403);
      await moderator.post(`/admin/accounts/${id}/warnings`, { text: 'Coup' }).expect(403);
      await moderator.delete(`/admin/accounts/${id}/mute`).expect(403);
    }
    await moderator.put(`/admin/accounts/${host.id}/roles/MODERATOR`).expect(403);
    for (const path of ['/admin/audit-log', `/admin/accounts/${host.id}/matches`])
      await moderator.get(path).expect(403);
    expect((await moderator.refusal('{ draft { __typename } }')).code).toBe('FORBIDDEN');
    await editor.get('/admin/reports').expect(403);
    await (await tokenOf(server, moderator, 'CHAT', 'PLAY')).get('/admin/reports').expect(403);
  });
});

test('signs of rating abuse show traded, gifted, thrown and one-sided matches, and not ordinary ones', async () => {
  const [a, b, c, d, thrower, strong, weak, e, f] = await Promise.all(Array.from({ length: 9 }, () => server.signUp()));
  async function lose(loser, winner, { rated = true, long = false } = {}) {
    const duel = await startDuel(server, { hosts: [loser, winner], rated });
    await duel.playUntil(
      ({ version, turn }) => (long ? version > 30 : turn > 2),
      () => ({ pass: true }),
    );
    await loser.post(`/matches/${duel.id}/concede`).expect(200);
    await server.pass(1000);
  }
  for (const [loser, winner] of [
    [a, b],
    [b, a],
    [b, a],
    [d, c],
    [d, c],
    [d, c],
    [e, f],
    [f, e],
  ])
    await lose(loser, winner);
  await lose(e, f, { rated: false });
  await lose(e, f, { long: true });
  for (const winner of [a, a, b, b, c]) await lose(thrower, winner);
  for (let count = 0; count < 10; count++) await lose(weak, strong, { long: count > 1 });

  const signs = async () => (await moderator.get('/admin/abuse-signs').expect(200)).body;
  const found = await signs();
  expect(
    found.map(({ kind, hosts, matches, quickLosses }) => [kind, hosts.map(({ id }) => id), matches, quickLosses]),
  ).toEqual([
    ['ONE_SIDED', [strong.id, weak.id], 10, 2],
    ['THROWN_MATCHES', [thrower.id], 5, 5],
    ['GIFTED_WINS', [c.id, d.id], 3, 3],
    ['TRADED_LOSSES', [a.id, b.id], 3, 3],
  ]);
  const { ratings } = (await a.get(`/hosts/${strong.username}/profile`).expect(200)).body;
  expect(found[0].ratingChange).toBe(ratings[0].rating - 1500);

  await moderator.put(`/admin/accounts/${thrower.id}/suspension`, { reason: 'Throws' }).expect(200);
  expect(await signs()).toHaveLength(3);
  await server.pass(89 * DAY);
  await signs();
  await server.pass(DAY + 1000);
  expect(await signs()).toEqual([]);
});
