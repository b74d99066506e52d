import { OrganisingService } from '../../src/community/tournaments/organising.service.js';
import { Database } from '../../src/platform/database/database.js';
import { DAY, SECOND } from '../../src/platform/time/durations.js';
import { daysLeft } from '../matches/banks.js';
import { PASSWORD } from '../support/client.js';
import { starterDeckId } from '../support/play.js';
import { useServer } from '../support/server.js';
import { joinedTournament } from './tournament.js';

const server = useServer();

const started = async (size, input) => {
  const cup = await joinedTournament(server, size, input);
  await cup.start();
  return cup;
};
const pointsIn = ({ entrants }) => entrants.map(({ points }) => points);

describe('play', () => {
  it('begins though the server that started the tournament never paired it', async () => {
    const cup = await joinedTournament(server, 4, { kind: 'SWISS' });
    await server.inside(OrganisingService).start(cup.organiser, cup.id);

    expect((await cup.open()).map(({ round, matchIds }) => [round, matchIds.length])).toEqual([
      [1, 1],
      [1, 1],
    ]);
  });

  it('in a round robin starts at once, is labelled, hides every Hand from the organiser, and ends by itself', async () => {
    const cup = await joinedTournament(server, 3, { kind: 'ROUND_ROBIN' });
    await cup.hosts[0].post(`${cup.path}/start`).expect(403);
    const [{ pairings }] = await Promise.all([cup.start(), cup.start()]);
    expect((await cup.read()).pairings.map(({ round, matchIds }) => [round, matchIds.length])).toEqual([
      [1, 1],
      [2, 1],
      [3, 1],
    ]);
    expect((await (await cup.duelOf(pairings[2])).asked()).terms.tournament).toEqual({
      id: cup.id,
      name: 'Cup',
      round: 3,
    });
    await cup.organiser.get(`/matches/${pairings[0].matchId}`).expect(404);
    await (await server.signUp()).put(`${cup.path}/entry`, { deckId: cup.deckId }).expect(409);

    await cup.draw(pairings[0]);
    for (const pairing of pairings.slice(1)) await cup.lose(pairing);

    const end = await cup.read();
    expect([end.status, pointsIn(end).reduce((a, b) => a + b), end.entrants.map(({ rank }) => rank)]).toEqual([
      'FINISHED',
      3,
      [1, 2, 3],
    ]);
    const { body: rematch } = await cup.hosts[cup.placeOf(pairings[0].hosts[0])].post(
      `/matches/${pairings[0].matchId}/rematch`,
    );
    expect([rematch.status, rematch.terms.tournament]).toEqual(['OPEN', undefined]);
  });

  it('in a Swiss of three rounds ends after three, with a different bye in each', async () => {
    const cup = await started(5, { kind: 'SWISS', rounds: 3 });
    for (const round of [1, 2, 3]) {
      const open = await cup.open();
      expect(open.map((pairing) => pairing.round)).toEqual([round, round]);
      for (const pairing of open) await cup.lose(pairing);
    }

    const end = await cup.read();
    const byes = end.pairings.filter(({ outcome }) => outcome === 'BYE');
    expect([end.status, new Set(byes.map(({ winner }) => winner.id)).size]).toEqual(['FINISHED', 3]);
    expect(byes[0]).toMatchObject({ matchId: null, hosts: [{ username: cup.hosts[4].username }] });
  });

  it('in a knockout goes on after a draw or an abort, and a no-show loses', async () => {
    const cup = await started(2, { kind: 'KNOCKOUT', bestOf: 3 });
    const next = async () => (await cup.open())[0];
    await cup.draw(await next());
    await (await server.admin()).post(`/admin/matches/${(await next()).matchId}/abort`, {}).expect(204);
    await cup.lose(await next(), 0);
    await cup.lose(await next(), 1);
    const decider = await cup.duelOf(await next());

    await server.pass(3 * DAY);

    const { status, pairings, entrants } = await cup.read();
    expect([status, pairings[0].matchIds.length, entrants[0].host.username]).toEqual([
      'FINISHED',
      5,
      decider.second.username,
    ]);
  });

  it('on a ladder lets a Host climb, by a win on time too, and a newcomer start at the bottom', async () => {
    const cup = await started(5, { kind: 'LADDER' });
    const ids = (await cup.read()).entrants.map(({ host }) => host.id);
    const challenge = (from, to) => cup.hosts[from].post(`${cup.path}/challenges`, { hostId: ids[to] });
    for (const [from, to] of [
      [4, 0],
      [1, 2],
      [1, 1],
    ])
      await challenge(from, to).expect(409);
    for (let time = 0; time < 2; time++) await challenge(4, 1).expect(200);
    await challenge(3, 1).expect(409);
    const [pairing, ...others] = await cup.open();
    const duel = await cup.duelOf(pairing);
    if (duel.first === cup.hosts[4]) await duel.handOver();

    await server.pass(3 * DAY);
    await (await server.signUp()).put(`${cup.path}/entry`, { deckId: cup.deckId }).expect(200);

    expect([others, (await cup.read()).entrants.map(({ host }) => cup.placeOf(host))]).toEqual([
      [],
      [0, 4, 1, 2, 3, -1],
    ]);
    expect((await cup.organiser.post(`${cup.path}/end`)).body.status).toBe('FINISHED');
  });
});

test('a ladder allows one challenge a day to each Host, and counts a result that comes just before its end', async () => {
  const cup = await started(3, { kind: 'LADDER' });
  const targets = async () => (await cup.read(cup.hosts[2])).challengeable.map(cup.placeOf);
  const ids = (await cup.read()).entrants.map(({ host }) => host.id);
  const challenge = (place) => cup.hosts[2].post(`${cup.path}/challenges`, { hostId: ids[place] });
  expect(await targets()).toEqual([0, 1]);
  await cup.lose((await challenge(0)).body.pairings[0], 0);

  await challenge(0).expect(409);
  expect(await targets()).toEqual([1]);
  await cup.lose((await challenge(1)).body.pairings[1], 1);

  const { body } = await cup.organiser.post(`${cup.path}/end`).expect(200);
  expect(body.entrants.map(({ host }) => cup.placeOf(host))).toEqual([0, 2, 1]);
});

test("closing an organiser's account calls off what has not started, and erases their words", async () => {
  const cup = await joinedTournament(server, 1, { kind: 'SWISS', description: 'Write to me at home' });

  await cup.organiser.post('/me/close', { password: PASSWORD }).expect(204);

  expect(await cup.read(cup.hosts[0])).toMatchObject({ status: 'CANCELLED', description: '' });
});

describe('nothing stalls it:', () => {
  it('not a withdrawal, a suspension, a closed account or a block', async () => {
    const cup = await started(5, { kind: 'ROUND_ROBIN', paced: true });
    const [leaver, suspended, closed, one, other] = cup.hosts;
    await one.graphql(`mutation { blockHost(username: "${other.username}") { __typename } }`);
    const { host } = (await suspended.get('/me')).body;

    await leaver.delete(`${cup.path}/entry`).expect(200);
    await (
      await server.admin()
    ).graphql(`mutation { suspendAccount(hostId: "${host.id}", reason: "Rude") { __typename } }`);
    for (const closing of [closed, cup.organiser]) await closing.post('/me/close', { password: PASSWORD }).expect(204);
    const [last, ...others] = (await cup.read(one)).pairings.filter(({ outcome }) => outcome === null);
    await cup.lose(last);

    const { status, entrants } = await cup.read(one);
    expect([others, status]).toEqual([[], 'FINISHED']);
    expect(entrants.slice(0, 2)).toMatchObject([
      { points: 4, status: 'PLAYING' },
      { points: 3, status: 'PLAYING' },
    ]);
    expect(
      entrants
        .slice(2)
        .map((entrant) => entrant.status)
        .sort(),
    ).toEqual(['REMOVED', 'WITHDRAWN', 'WITHDRAWN']);
    expect((await one.get('/me/matches?status=ACTIVE')).body.nodes).toEqual([]);
  });

  it('not a ban, which a pinned tournament ignores, and which otherwise forfeits or lets a locked deck change', async () => {
    const admin = await server.admin();
    const format = { code: 'league', name: 'League', systemPoints: 10, deckSize: 30, copies: 3 };
    const publish = (input) =>
      admin.graphql(
        'mutation ($input: FormatInput!) { draftFormat(input: $input) { code } publishCatalogue { number } }',
        { input },
      );
    await publish(format);
    const pinned = await joinedTournament(server, 2, { kind: 'SWISS', format: 'league' });
    const unpinned = await joinedTournament(server, 2, { kind: 'SWISS', format: 'league', pinned: false });
    const codesOf = async (id) => (await admin.get(`/decks/${id}`)).body.entries.map(({ card }) => card.code);
    const ghost = await starterDeckId(admin, 'Ghost');
    const inGhost = await codesOf(ghost);
    await publish({
      ...format,
      limits: [{ code: (await codesOf(pinned.deckId)).find((code) => !inGhost.includes(code)), copies: 0 }],
    });
    await unpinned.hosts[1].put(`${unpinned.path}/entry`, { deckId: ghost }).expect(200);

    expect((await pinned.start()).pairings).toMatchObject([{ matchId: expect.any(String) }]);
    expect(await unpinned.start()).toMatchObject({
      status: 'FINISHED',
      pairings: [{ matchId: null, outcome: 'FORFEIT', winner: { username: unpinned.hosts[1].username } }],
    });
  });
});

describe('the organiser', () => {
  it('pauses the clocks and the next round, and gives time, on the record', async () => {
    const cup = await started(4, { kind: 'KNOCKOUT' });
    const [one, other] = await cup.open();
    const duel = await cup.duelOf(one);
    await cup.organiser.put(`${cup.path}/pause`, { days: 10, reason: 'Exams' }).expect(200);
    await server.pass(5 * DAY);
    const waiting = (await duel.asked()).hosts[0];
    const gift = { hostId: waiting.id, seconds: DAY / SECOND, creationKey: 'once' };
    for (let time = 0; time < 2; time++) await cup.organiser.post(`${cup.path}/time`, gift).expect(200);
    const paused = await duel.asked();
    expect([daysLeft(paused), paused.clocks[0].running]).toEqual([[4, 3], false]);
    for (const pairing of [one, other]) await cup.lose(pairing);
    expect(await cup.open()).toMatchObject([{ round: 2, matchId: null }]);

    await server.pass(5 * DAY);

    expect(await cup.open()).toMatchObject([{ round: 2, matchId: expect.any(String) }]);
    expect((await cup.read(server.anonymous as never)).rulings).toMatchObject([
      { text: 'Paused play for 10 days.', reason: 'Exams' },
      { text: 'Gave an entrant 24 hours in each running match.', hosts: [waiting] },
    ]);
  });

  it('rules results and removes entrants, but cannot undo what later play rests on', async () => {
    const cup = await started(4, { kind: 'KNOCKOUT' });
    const [one, other] = await cup.open();
    const rule = (by, winnerId) => by.post(`${cup.path}/rulings`, { pairingId: one.id, winnerId });
    await rule(cup.hosts[0], one.hosts[0].id).expect(403);
    for (const winnerId of [null, other.hosts[0].id]) await rule(cup.organiser, winnerId).expect(400);

    await rule(cup.organiser, one.hosts[1].id).expect(200);
    await cup.organiser.post(`${cup.path}/removals`, { hostId: other.hosts[0].id }).expect(200);

    expect(await cup.open()).toMatchObject([{ hosts: [one.hosts[1], other.hosts[1]] }]);
    expect((await (await cup.duelOf(one)).asked()).whyAborted).toBe('The organiser ruled on the result.');
    await rule(cup.organiser, one.hosts[0].id).expect(409);
    expect((await cup.organiser.post(`${cup.path}/end`)).body).toMatchObject({
      status: 'CANCELLED',
      rulings: { length: 3 },
    });
  });

  it('approves entrants, whom nobody else sees until then', async () => {
    const cup = await joinedTournament(server, 3, { kind: 'SWISS', joining: 'APPROVAL' });
    const { applicants, entrants } = await cup.read();
    expect([applicants.length, entrants, (await cup.read(cup.hosts[0])).applicants]).toEqual([3, [], [applicants[0]]]);
    await cup.organiser.post(`${cup.path}/start`).expect(409);

    for (const { id } of applicants.slice(0, 2))
      await cup.organiser.post(`${cup.path}/acceptances`, { hostId: id }).expect(200);
    await cup.organiser.post(`${cup.path}/removals`, { hostId: applicants[2].id }).expect(200);

    await cup.hosts[2].put(`${cup.path}/entry`, { deckId: cup.deckId }).expect(403);
    expect((await cup.start()).entrants).toHaveLength(2);
    expect((await server.anonymous.get('/tournaments')).body.nodes).toMatchObject([{ id: cup.id, entrantCount: 2 }]);
  });
});

describe('decks', () => {
  it.each([
    ['CLOSED', [404, 404, 404]],
    ['FROM_START', [404, 200, 200]],
    ['AT_END', [404, 404, 200]],
  ])('whose lists are %s answer the organiser %j before, during and after', async (deckLists, expected) => {
    const cup = await joinedTournament(server, 2, { kind: 'KNOCKOUT', deckLists });
    const path = `${cup.path}/entrants/${(await cup.read()).entrants[0].host.id}/deck`;
    const statuses = [];
    for (const step of [cup.read, cup.start, async () => (await cup.lose((await cup.open())[0]), cup.read())]) {
      await step();
      statuses.push((await cup.organiser.get(path)).status);
    }

    expect([statuses, (await cup.hosts[0].get(path)).body.name]).toEqual([expected, 'Swarm']);
  });

  it.each([
    [true, 409, 'Swarm'],
    [false, 200, 'Ghost'],
  ])('that are locked (%s) answer a change with %i', async (lockedDecks, status, name) => {
    const cup = await started(2, { kind: 'SWISS', rounds: 2, lockedDecks });
    const [host] = cup.hosts;
    await host.put(`${cup.path}/entry`, { deckId: await starterDeckId(host, 'Ghost') }).expect(status);
    await cup.lose((await cup.open())[0]);

    expect((await host.get(`/matches/${(await cup.open())[0].matchId}/deck`)).body.name).toBe(name);
  });
});

test('a token needs COMMUNITY to organise, and PLAY too to enter; the export has both', async () => {
  const cup = await joinedTournament(server, 1, { kind: 'SWISS' });
  const [host] = cup.hosts;
  const statuses = async (...scopes) => {
    const client = server.withToken((await host.post('/me/tokens', { name: 'Client', scopes })).body.secret);
    const made = await client.post('/tournaments', { name: 'Mine', kind: 'SWISS' });
    return [made.status, (await client.put(`${cup.path}/entry`, { deckId: cup.deckId })).status];
  };

  expect([await statuses('PLAY', 'DECKS'), await statuses('COMMUNITY'), await statuses('PLAY', 'COMMUNITY')]).toEqual([
    [403, 403],
    [201, 403],
    [201, 200],
  ]);
  expect((await host.get('/me/export')).body).toMatchObject({
    tournamentsOrganised: [{ name: 'Mine' }, { name: 'Mine' }],
    tournamentEntries: [{ tournamentId: cup.id, deck: { name: 'Swarm' } }],
  });
});

test('a ladder with more pairings than one statement reads has each of them once, in order', async () => {
  const cup = await started(2, { kind: 'LADDER' });
  const hostIds = cup.hosts.map(({ id }) => id);
  const rounds = Array.from({ length: 1001 }, (_, place) => place + 1);
  // The API takes a day for each challenge between two Hosts.
  await server.inside(Database).prisma.tournamentPairing.createMany({
    data: rounds.map((round) => ({
      tournamentId: cup.id,
      round,
      slot: 0,
      hostIds,
      outcome: 'PLAYED',
      needsMatch: false,
    })),
  });
  const read = await cup.read();
  expect([read.pairings.map(({ round }) => round), pointsIn(read)]).toEqual([rounds, [500.5, 500.5]]);
});
