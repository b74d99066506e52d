import { DAY, MINUTE } from '../../src/platform/time/durations.js';
import { connect, listen } from '../live/listeners.js';
import { PASSWORD } from '../support/client.js';
import { startDuel } from '../support/play.js';
import { useServer } from '../support/server.js';
import { foundedClub, roomAt, tokenOf, unreadBy } from './club.js';
import { joinedTournament } from './tournament.js';

const SEND = 'mutation ($input: SendMessageInput!) { sendMessage(input: $input) { id author { username } text } }';
const MESSAGES = 'query ($id: ID!) { match(id: $id) { version messages { nodes { text } } } }';

describe('chat', () => {
  const server = useServer();

  /** One room of each kind, with two Hosts in all of them who may both write. */
  async function everyRoom() {
    const cup = await joinedTournament(server, 2, { kind: 'SWISS' });
    const [one, two] = cup.hosts;
    const club = await foundedClub(server, 0, {}, one);
    await two.put(`${club.path}/membership`, { code: club.code }).expect(200);
    await one.put(`${club.path}/members/${two.id}`, { role: 'ORGANISER' }).expect(200);
    const [own, watched] = [await startDuel(server, { hosts: [one, two] }), await startDuel(server, { public: true })];
    const rooms = [roomAt('MATCH', own.id), roomAt('SPECTATORS', watched.id), roomAt('TOURNAMENT', cup.id)];
    return { one, two, rooms: [...rooms, club.chat, club.news] };
  }

  it('in a match is for its two Hosts alone, oldest first, and raises no version', async () => {
    const { id, first, second } = await startDuel(server, { public: true });
    const text = '<b>good luck</b> @everyone\n=1+1';
    const { sendMessage } = await first.graphql(SEND, { input: { matchId: id, text } });
    await second.post(`/matches/${id}/messages`, { text: ' you too\r\n' }).expect(201);

    expect(sendMessage).toMatchObject({ author: { username: first.username }, text });
    const both = { version: 0, messages: { nodes: [{ text }, { text: 'you too' }] } };
    expect((await second.graphql(MESSAGES, { id })).match).toEqual(both);
    const page = (await first.get(`/matches/${id}/messages?first=1`).expect(200)).body;
    const next = (await first.get(`/matches/${id}/messages?after=${page.pageInfo.endCursor}`).expect(200)).body;
    expect([page.nodes[0].text, next.nodes[0].text]).toEqual([text, 'you too']);

    const stranger = await server.signUp();
    for (const outsider of [stranger, server.anonymous, await server.admin()]) {
      expect((await outsider.graphql(MESSAGES, { id })).match.messages.nodes).toEqual([]);
      expect((await outsider.get(`/matches/${id}/messages`).expect(200)).body.nodes).toEqual([]);
    }
    expect((await stranger.refusal(SEND, { input: { matchId: id, text: 'psst' } })).code).toBe('NOT_FOUND');
  });

  it('is neither read nor written by a token without its scope', async () => {
    const { id, first } = await startDuel(server);
    await roomAt('MATCH', id).say(first, 'hello');
    const earlier = await tokenOf(server, first, 'PLAY', 'DECKS', 'COMMUNITY', 'ADMIN', 'CLUBS');
    expect((await earlier.graphql(MESSAGES, { id })).match.messages.nodes).toEqual([]);
    expect((await earlier.refusal(SEND, { input: { matchId: id, text: 'hi' } })).message).toContain('scope CHAT');
    expect(await roomAt('MATCH', id).textsFor(await tokenOf(server, first, 'CHAT'))).toEqual(['hello']);
  });

  it('of spectators is closed to the two Hosts until the match is over, and does not exist for a private one', async () => {
    const [duel, hidden, fan] = [
      await startDuel(server, { public: true }),
      await startDuel(server),
      await server.signUp(),
    ];
    const room = roomAt('SPECTATORS', duel.id);
    await room.say(fan, 'attack now');

    await duel.first.get(room.path).expect(404);
    await room.send(duel.first, 'tell me').expect(404);
    expect((await listen(server, `${room.path}/updates`, duel.first.token)).response.statusCode).toBe(404);
    expect([await room.textsFor(duel.first), await unreadBy(duel.first)]).toEqual([[], []]);
    await server.anonymous.get(`${room.path}/messages`).expect(401);
    await roomAt('SPECTATORS', hidden.id).send(fan, 'hello').expect(404);

    await duel.first.post(`/matches/${duel.id}/concede`).expect(200);
    expect(await room.textsFor(duel.first)).toEqual(['attack now']);
  });

  it('hides a muted Host in every room, from the one who muted them only, until that is undone', async () => {
    const { one, two, rooms } = await everyRoom();
    await one.put(`/me/mutes/${two.username}`).expect(200);
    for (const room of rooms) {
      await room.say(one, 'one');
      await room.say(two, 'two');
      expect([await room.textsFor(one), await room.textsFor(two)]).toEqual([['one'], ['one', 'two']]);
    }
    expect(await unreadBy(one)).toEqual([]);
    await one.delete(`/me/mutes/${two.username}`).expect(204);
    for (const room of rooms) expect(await room.textsFor(one)).toEqual(['one', 'two']);
  });

  it('hides a blocked Host in every room, leaves the blocker open to be reported, and ends their match chat', async () => {
    const { one, two, rooms } = await everyRoom();
    for (const room of rooms) for (const host of [one, two]) await room.say(host, host.username);
    await one.put(`/me/blocks/${two.username}`).expect(200);

    for (const room of rooms) {
      expect([await room.textsFor(one), await room.textsFor(two)]).toEqual([
        [one.username],
        [one.username, two.username],
      ]);
    }
    for (const host of [one, two]) await rooms[0].send(host, 'still here').expect(403);
    expect(await unreadBy(one)).toEqual([]);
  });

  it("keeps a Host whom a moderator has muted from writing in any room, until the mute's end", async () => {
    const { one, rooms } = await everyRoom();
    const admin = await server.admin();
    await admin.post(`/admin/accounts/${one.id}/warnings`, { text: 'Calm down.', muteDays: 1 }).expect(200);
    for (const room of rooms) {
      expect((await room.send(one, 'but').expect(403)).body.detail).toMatch(/muted you.*again in/);
      expect((await room.stateFor(one)).whyNoWriting).toContain('muted you');
    }
    await server.pass(DAY);
    for (const room of rooms) await room.say(one, 'sorry');
  });

  it('counts what is unread, keeps the mark from going back, and leaves out a muted room or one that was left', async () => {
    const { chat, news, path, organiser, members } = await foundedClub(server, 1);
    const [member] = members;
    const [first] = [await chat.say(organiser, 'a'), await chat.say(organiser, 'b'), await news.say(organiser, 'c')];
    expect([await unreadBy(member), await unreadBy(organiser)]).toEqual([
      [
        ['ANNOUNCEMENTS', 1],
        ['CLUB', 2],
      ],
      [],
    ]);

    await member.patch(chat.path, { readThrough: first.number }).expect(200);
    expect((await member.patch(chat.path, { readThrough: 0 }).expect(200)).body.unread).toBe(1);
    await member.patch(news.path, { muted: true }).expect(200);
    expect(await unreadBy(member)).toEqual([['CLUB', 1]]);
    await member.patch(chat.path, { readThrough: 1000 }).expect(200);
    expect(await unreadBy(member)).toEqual([]);
    await chat.say(organiser, 'd');
    expect(await unreadBy(member)).toEqual([['CLUB', 1]]);
    await member.delete(`${path}/membership`).expect(204);
    expect(await unreadBy(member)).toEqual([]);
  });

  it('is live: each message and erasure comes once, a stream resumes, and a removal ends it', async () => {
    const { id, chat, path, organiser, members } = await foundedClub(server, 2);
    const [member, pest] = members;
    await member.put(`/me/mutes/${pest.username}`).expect(200);
    const subscribe = connect(server, member.token);
    const live = subscribe(`subscription { roomUpdated(kind: CLUB, id: "${id}") { messages { text } erasedIds } }`);
    const unread = subscribe('subscription { unreadRoomsUpdated { rooms { name } } }');
    await Promise.all([live.push(), unread.push()]);

    await chat.say(pest, 'noise');
    const slip = await chat.say(organiser, 'slip');
    await live.push(({ messages }) => messages.length > 0);
    await unread.push(({ rooms }) => rooms[0]?.name === 'Night Shift');
    await organiser.delete(`/messages/${slip.id}`).expect(204);
    await live.push(({ erasedIds }) => erasedIds.includes(slip.id));
    await Promise.all(['x', 'y', 'z'].map((text) => chat.say(organiser, text)));
    await live.push(() => live.pushes.flatMap(({ messages }) => messages).length === 4);
    const heard = live.pushes.flatMap(({ messages }) => messages.map(({ text }) => text));
    expect(heard).toEqual(['slip', ...(await chat.textsFor(member))]);

    const resumed = await listen(server, `${chat.path}/updates`, member.token, { 'last-event-id': slip.number });
    expect(await resumed.push()).toMatchObject({ eventId: '6', erasedIds: [slip.id], messages: { length: 3 } });

    await organiser.put(`${path}/members/${member.id}`, { role: 'REMOVED' }).expect(200);
    await chat.say(organiser, 'gone');
    expect([await live.end(), await resumed.end()]).toEqual(['NOT_FOUND', 'NOT_FOUND']);
    expect(JSON.stringify([live.pushes, resumed.pushes])).not.toContain('gone');
  });

  it('catches a stream up over more than one page', async () => {
    const { chat, organiser } = await foundedClub(server, 0);
    const texts = Array.from({ length: 101 }, (_, place) => String(place));
    for (const text of texts) await chat.say(organiser, text);
    const stream = await listen(server, `${chat.path}/updates?sinceVersion=0`, organiser.token);
    await stream.push(({ version }) => version === 101);
    expect(stream.pushes.flatMap(({ messages }) => messages.map(({ text }) => text))).toEqual(texts);
  });

  it('is erased by its author or an organiser, and by nobody else', async () => {
    const { chat, news, organiser, members } = await foundedClub(server, 2);
    const [own, other] = [await chat.say(members[0], 'mine'), await chat.say(members[1], 'theirs')];
    await members[0].delete(`/messages/${other.id}`).expect(403);
    await (await server.signUp()).delete(`/messages/${other.id}`).expect(404);
    await news.send(members[0], 'hear ye').expect(403);
    for (let time = 0; time < 2; time++) await members[0].delete(`/messages/${own.id}`).expect(204);
    expect(await chat.textsFor(organiser)).toEqual(['theirs']);
    await organiser.delete(`/messages/${other.id}`).expect(204);
    expect([await chat.textsFor(members[0]), await unreadBy(organiser)]).toEqual([[], []]);
  });

  it('makes one message of a repeated request, and refuses text that is empty, too long or not text', async () => {
    const { chat, organiser } = await foundedClub(server, 0);
    const twice = await Promise.all([1, 2].map(() => chat.send(organiser, 'once', { creationKey: 'k' }).expect(201)));
    expect(twice[0].body).toEqual(twice[1].body);
    await chat.send(organiser, 'another', { creationKey: 'k' }).expect(400);
    for (const text of ['', ' \n ', 'x'.repeat(2001), 'x\n'.repeat(41), 'bell\u0007']) {
      await chat.send(organiser, text).expect(400);
    }
    expect(await chat.textsFor(organiser)).toEqual(['once']);
  });

  it("is in its author's export, and goes from every room when they close their account", async () => {
    const { one, two, rooms } = await everyRoom();
    for (const room of rooms) for (const host of [one, two]) await room.say(host, host.username);
    await one.patch(rooms[3].path, { muted: true }).expect(200);
    await one.put(`/me/mutes/${two.username}`).expect(200);

    const { messages, mutedRooms, mutedHosts } = (await one.get('/me/export').expect(200)).body;
    expect(messages.map(({ text }) => text)).toEqual(rooms.map(() => one.username));
    expect([mutedRooms[0].kind, mutedHosts[0].host.id]).toEqual(['CLUB', two.id]);
    await one.post('/me/close', { password: PASSWORD }).expect(204);
    for (const room of rooms) expect(await room.textsFor(two)).toEqual([two.username]);
    await rooms[0].send(two, 'hello?').expect(403);
  });
});

describe('with rate limits', () => {
  const server = useServer({ RATE_LIMITS: 'on' });

  it('a Host sends 20 messages a minute in all rooms together, and a club 5 announcements a day', async () => {
    const { chat, news, organiser } = await foundedClub(server, 0);
    for (let count = 0; count < 5; count++) await news.say(organiser, 'news');
    await news.send(organiser, 'more news').expect(429);
    for (let count = 0; count < 15; count++) await chat.say(organiser, 'chat');
    expect((await chat.send(organiser, 'more chat').expect(429)).body.retryAfter).toBe(60);
    await server.pass(MINUTE);
    await chat.say(organiser, 'again');
    await news.send(organiser, 'more news').expect(429);
  });
});
