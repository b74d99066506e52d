import { TournamentDirector } from '../../src/community/tournaments/tournament-director.js';
import { PASSWORD } from '../support/client.js';
import { startDuel, starterDeckId } from '../support/play.js';
import { useServer } from '../support/server.js';
import { foundedClub, tokenOf } from './club.js';

const server = useServer();

const idsIn = async (viewer, path) =>
  (await viewer.get(path).expect(200)).body.nodes.map((node) => node.host?.id ?? node.id);

describe('a club', () => {
  it('is joined by its current link, and shows a stranger only its name, size and description', async () => {
    const { id, path, code, organiser, members, chat } = await foundedClub(server, 1);
    const stranger = await server.signUp();
    await chat.say(organiser, 'members only');
    for (const viewer of [stranger, server.anonymous]) {
      expect((await viewer.get(path).expect(200)).body).toMatchObject({ memberCount: 2, role: null, joinCode: null });
      for (const part of ['members', 'leaderboard', 'tournaments']) await viewer.get(`${path}/${part}`).expect(403);
    }
    expect([await chat.textsFor(stranger), await idsIn(stranger, '/clubs')]).toEqual([[], []]);
    expect((await members[0].get(path).expect(200)).body).toMatchObject({ role: 'MEMBER', joinCode: null });
    await members[0].patch(path, { open: true }).expect(403);

    await stranger.put(`${path}/membership`, {}).expect(403);
    const { joinCode } = (await organiser.patch(path, { newJoinCode: true }).expect(200)).body;
    await stranger.put(`${path}/membership`, { code }).expect(403);
    await Promise.all([1, 2].map(() => stranger.put(`${path}/membership`, { code: joinCode }).expect(200)));
    expect(await idsIn(stranger, `${path}/members`)).toEqual([stranger.id, members[0].id, organiser.id]);
    expect([await idsIn(stranger, '/me/clubs'), await chat.textsFor(stranger)]).toEqual([[id], ['members only']]);
  });

  it('that is open is listed while an organiser is in good standing, and anyone joins but those removed', async () => {
    const { id, path, organiser, members, code } = await foundedClub(server, 1, { open: true });
    const [member] = members;
    expect(await idsIn(server.anonymous, '/clubs')).toEqual([id]);
    await member.delete(`${path}/membership`).expect(204);
    await organiser.put(`${path}/members/${member.id}`, { role: 'REMOVED' }).expect(200);
    await member.delete(`${path}/membership`).expect(204);
    await member.put(`${path}/membership`, { code }).expect(403);
    await organiser.put(`${path}/members/${member.id}`, { role: 'MEMBER' }).expect(404);
    await member.get(`${path}/members?role=REMOVED`).expect(403);
    expect(await idsIn(organiser, `${path}/members?role=REMOVED`)).toEqual([member.id]);

    await organiser.delete(`${path}/removals/${member.id}`).expect(200);
    expect(await idsIn(server.anonymous, `${path}/members`)).toEqual([organiser.id]);
    await member.put(`${path}/membership`, {}).expect(200);
    await (await server.admin()).put(`/admin/accounts/${organiser.id}/suspension`, { reason: 'Spam' }).expect(200);
    expect(await idsIn(server.anonymous, '/clubs')).toEqual([]);
  });

  it('always has an organiser, even if two step down at once, and closes with its last member', async () => {
    const { path, organiser, members } = await foundedClub(server, 2);
    await organiser.delete(`${path}/membership`).expect(409);
    await organiser.put(`${path}/members/${members[0].id}`, { role: 'ORGANISER' }).expect(200);
    const answers = await Promise.all(
      [organiser, members[0]].map((host) => host.put(`${path}/members/${host.id}`, { role: 'MEMBER' })),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);

    const alone = await foundedClub(server, 0);
    await alone.organiser.delete(`${alone.path}/membership`).expect(204);
    await server.anonymous.get(alone.path).expect(404);
  });

  it('is in an export, and passes to its oldest member when its only organiser closes their account', async () => {
    const { id, path, organiser, members } = await foundedClub(server, 2);
    const alone = await foundedClub(server, 0, {}, organiser);
    const { clubs } = (await organiser.get('/me/export').expect(200)).body;
    expect(clubs[0]).toEqual({ club: { id, name: 'Night Shift' }, role: 'ORGANISER', since: expect.any(String) });

    await organiser.post('/me/close', { password: PASSWORD }).expect(204);
    expect(await idsIn(members[1], `${path}/members?role=ORGANISER`)).toEqual([members[0].id]);
    await server.anonymous.get(alone.path).expect(404);
  });

  it('has its tournaments run by whoever organises it now, and not ended by their maker closing an account', async () => {
    const { id: clubId, path, organiser: maker, members } = await foundedClub(server, 1);
    const [heir] = members;
    const { body: cup } = await maker.post('/tournaments', { name: 'Ladder', kind: 'LADDER', clubId }).expect(201);
    const cupPath = `/tournaments/${cup.id}`;
    await maker.put(`${path}/members/${heir.id}`, { role: 'ORGANISER' }).expect(200);
    await heir.put(`${path}/members/${maker.id}`, { role: 'REMOVED' }).expect(200);

    await maker.post(`${cupPath}/start`).expect(403);
    await maker.get(`/rooms/TOURNAMENT/${cup.id}`).expect(404);
    expect((await maker.get(cupPath).expect(200)).body.youOrganise).toBe(false);
    await maker.post('/me/close', { password: PASSWORD }).expect(204);
    expect((await heir.post(`${cupPath}/start`).expect(200)).body).toMatchObject({
      status: 'RUNNING',
      youOrganise: true,
    });
    const { rulings } = (await heir.put(`${cupPath}/pause`, { days: 1, reason: 'Holiday' }).expect(200)).body;
    expect(rulings).toMatchObject([{ by: { id: heir.id }, reason: 'Holiday' }]);
    expect((await heir.get('/me/export').expect(200)).body.rulingsForClubs).toMatchObject([{ reason: 'Holiday' }]);
    await heir.post('/me/close', { password: PASSWORD }).expect(204);
    expect((await server.anonymous.get(cupPath).expect(200)).body.rulings[0].reason).toBeNull();
  });

  it('is founded once by a repeated request, and shows nothing of itself to a token without its scope', async () => {
    const host = await server.signUp();
    const made = await Promise.all(
      [1, 2].map(() => host.post('/clubs', { name: 'Once', creationKey: 'k' }).expect(201)),
    );
    const { id } = made[0].body;
    expect(await idsIn(host, '/me/clubs')).toEqual([id]);

    const earlier = await tokenOf(server, host, 'PLAY', 'COMMUNITY', 'DECKS', 'ADMIN');
    expect((await earlier.get(`/clubs/${id}`).expect(200)).body).toMatchObject({ role: null, joinCode: null });
    await earlier.get(`/clubs/${id}/members`).expect(403);
    await earlier.delete(`/clubs/${id}`).expect(403);
    await earlier.post('/tournaments', { name: 'Cup', kind: 'SWISS', clubId: id }).expect(403);
    const granted = await tokenOf(server, host, 'CLUBS');
    expect(await idsIn(granted, `/clubs/${id}/members`)).toEqual([host.id]);
    await granted.post(`/clubs/${id}/webhooks`, { url: 'https://example.org' }).expect(403);
  });

  it('runs tournaments for its members, ranks them by the results, and leaves them playing on when it closes', async () => {
    const { id: clubId, path, organiser, members, chat } = await foundedClub(server, 3);
    const [a, b, c] = members;
    const input = { name: 'League', kind: 'ROUND_ROBIN', clubId, creationKey: 'k' };
    await a.post('/tournaments', input).expect(403);
    await a.post('/tournaments', { name: 'League', kind: 'SWISS', joining: 'CLUB' }).expect(400);
    const { body: cup } = await organiser.post('/tournaments', input).expect(201);
    await organiser.post('/tournaments', input).expect(201);
    await organiser.post('/tournaments', { name: 'Invited', kind: 'SWISS', clubId, joining: 'LINK' }).expect(201);
    expect(cup).toMatchObject({ joining: 'CLUB', club: { id: clubId, name: 'Night Shift' } });
    expect([await idsIn(a, `${path}/tournaments`), await idsIn(a, '/tournaments')]).toEqual([[cup.id], []]);

    const [cupPath, deckId] = [`/tournaments/${cup.id}`, await starterDeckId(a)];
    await (await server.signUp()).put(`${cupPath}/entry`, { deckId }).expect(403);
    for (const member of members) await member.put(`${cupPath}/entry`, { deckId }).expect(200);
    const { pairings } = (await organiser.post(`${cupPath}/start`).expect(200)).body;
    const between = (...hosts) =>
      pairings.find((pairing) => hosts.every(({ id }) => JSON.stringify(pairing.hosts).includes(id)));
    await a.post(`/matches/${between(a, c).matchId}/concede`).expect(200);
    await server.inside(TournamentDirector).run();
    await organiser.post(`${cupPath}/rulings`, { pairingId: between(b, c).id, winnerId: null }).expect(200);
    const rated = await startDuel(server, { hosts: [a, b], rated: true });
    await rated.playUntil(({ turn }) => turn > 2);
    await b.post(`/matches/${rated.id}/concede`).expect(200);
    await server.pass(1000);

    const { nodes } = (await a.get(`${path}/leaderboard`).expect(200)).body;
    expect(
      nodes.map(({ rank, host, points, wins, draws, losses }) => [rank, host.id, points, wins, draws, losses]),
    ).toEqual([
      [1, c.id, 1.5, 1, 1, 0],
      [2, b.id, 0.5, 0, 1, 0],
      [3, a.id, 0, 0, 0, 1],
      [4, organiser.id, 0, 0, 0, 0],
    ]);
    const { ratings } = (await a.get(`/hosts/${a.username}/profile`).expect(200)).body;
    const top = (await a.get(`${path}/leaderboard?order=RATING&first=1`).expect(200)).body;
    expect(top.nodes).toMatchObject([{ host: { id: a.id }, rating: ratings[0].rating, provisional: true }]);
    expect(await idsIn(a, `${path}/leaderboard?order=RATING&after=${top.pageInfo.endCursor}`)).toEqual([
      b.id,
      c.id,
      organiser.id,
    ]);

    await chat.say(a, 'farewell');
    await organiser.delete(path).expect(204);
    expect((await a.get(cupPath).expect(200)).body).toMatchObject({ status: 'RUNNING', club: null });
    expect((await a.get('/me/export').expect(200)).body).toMatchObject({ clubs: [], messages: [] });
  });
});

describe('following', () => {
  it('lists Hosts to challenge, is hidden by a block, is exported, and ends with either account', async () => {
    const [fan, star, other] = [await server.signUp(), await server.signUp(), await server.signUp()];
    for (const { username } of [star, star, other]) await fan.put(`/me/follows/${username.toUpperCase()}`).expect(200);
    await fan.put(`/me/follows/${fan.username}`).expect(400);
    expect([await idsIn(fan, '/me/follows'), await idsIn(star, '/me/follows')]).toEqual([[other.id, star.id], []]);
    expect(await idsIn(fan, `/me/follows?username=${star.username}`)).toEqual([star.id]);
    expect((await fan.get('/me/export').expect(200)).body.followedHosts).toHaveLength(2);
    await (await tokenOf(server, fan, 'PLAY')).get('/me/follows').expect(403);

    await star.put(`/me/blocks/${fan.username}`).expect(200);
    await fan.put(`/me/follows/${star.username}`).expect(403);
    await other.post('/me/close', { password: PASSWORD }).expect(204);
    expect(await idsIn(fan, '/me/follows')).toEqual([]);
    await star.delete(`/me/blocks/${fan.username}`).expect(204);
    expect(await idsIn(fan, '/me/follows')).toEqual([star.id]);
    await fan.delete(`/me/follows/${star.username}`).expect(204);
    expect((await fan.get('/me/export').expect(200)).body.followedHosts).toEqual([]);
  });
});
