import { createHash, randomUUID } from 'node:crypto';
import { Database } from '../../src/platform/database/database.js';
import { describeOnServer } from '../support/database.js';
import { Duel, eagerAction, startDuel, starterDeckId } from '../support/play.js';
import { useServer } from '../support/server.js';
import { pass, upload } from './small-format.js';

const server = useServer();

const TABLE = `id version you awaiting status result { winner reason } seed seedCommitment turn
  sides { seat systemPoints hand { ref card { name } } desktop { ref memory } }
  prompt { kind text options { pass upload { ref memoryAfter } run { ref command cost } attack free } }`;
const MATCH = `query ($id: ID!) { match(id: $id) { ${TABLE} } }`;
const PLAY = `mutation ($input: PlayInput!) { play(input: $input) { ${TABLE} } }`;

const logOf = (duel) =>
  server.inside(Database).prisma.action.findMany({ where: { matchId: duel.id }, orderBy: { sequence: 'asc' } });
const eventsFor = async (duel, host, query = '') =>
  (await host.get(`/matches/${duel.id}/events${query}`).expect(200)).body;

describe('a whole match', () => {
  it('is played to a win over GraphQL, and then shows the seed that it committed to', async () => {
    const duel = await startDuel(server);
    let { match } = await duel.first.graphql(MATCH, { id: duel.id });
    while (match.awaiting) {
      const host = duel.host(match.awaiting);
      ({ match } = await host.graphql(MATCH, { id: duel.id }));
      expect(match.seed).toBeNull();
      ({ play: match } = await host.graphql(PLAY, {
        input: { matchId: duel.id, version: match.version, action: eagerAction(match) },
      }));
    }

    expect(match).toMatchObject({ status: 'FINISHED', prompt: null, result: { reason: 'SYSTEM_DOWN' } });
    expect(match.sides.find(({ seat }) => seat !== match.result.winner).systemPoints).toBe(0);
    expect(createHash('sha256').update(match.seed, 'hex').digest('hex')).toBe(match.seedCommitment);
  });

  it('is played to a win over REST, with one row of the log for each version', async () => {
    const duel = await startDuel(server);

    const match = await duel.playOut();

    expect(match.result.reason).toBe('SYSTEM_DOWN');
    expect((await logOf(duel)).map(({ sequence }) => sequence)).toEqual(
      Array.from({ length: match.version }, (_, place) => place + 1),
    );
    expect((await eventsFor(duel, duel.first)).nodes.at(-1)).toMatchObject({
      type: 'MATCH_ENDED',
      result: match.result,
    });
  });

  it('goes on from the log after a restart, with the same view and no event missing', async () => {
    const duel = await startDuel(server);
    const before = await duel.playUntil(({ turn }) => turn === 5);
    const events = await eventsFor(duel, duel.second);

    await server.stop();
    await server.start();

    expect([await duel.asked(), await eventsFor(duel, duel.second)]).toEqual([before, events]);
    expect((await duel.playOut()).result.reason).toBe('SYSTEM_DOWN');
  });

  it('can be played against the bot, whose replies come with the answer', async () => {
    const host = await server.signUp();
    const { body } = await host.post('/challenges', { deckId: await starterDeckId(host), opponent: 'BOT' }).expect(201);
    const duel = new Duel(body.matchId, host, host);

    const end = await duel.playUntil(({ awaiting, you }) => awaiting !== you);

    expect(end.result.reason).toBe('SYSTEM_DOWN');
  });
});

describe('a refused action', () => {
  it('gets its code and a sentence, in the order of the contract, and changes nothing', async () => {
    const duel = await startDuel(server);
    const refusalOf = (host, version, action) => host.refusal(PLAY, { input: { matchId: duel.id, version, action } });
    const before = await duel.asked();

    expect(await refusalOf(duel.second, 7, upload('a99'))).toEqual({
      code: 'STALE_VERSION',
      message: 'The match is at version 0, not 7. Read it again.',
    });
    expect((await refusalOf(duel.second, 0, upload('a99'))).code).toBe('NOT_YOUR_MOVE');
    expect(await refusalOf(duel.first, 0, { attack: { viruses: ['a01'] } })).toEqual({
      code: 'ILLEGAL_ACTION',
      message: 'You cannot attack at the UPLOAD prompt; you can upload or pass.',
    });
    expect([await duel.asked(), await logOf(duel)]).toEqual([before, []]);

    await duel.second.post(`/matches/${duel.id}/concede`).expect(200);
    expect((await refusalOf(duel.first, 0, pass)).code).toBe('STALE_VERSION');
    expect((await refusalOf(duel.second, 1, pass)).code).toBe('MATCH_OVER');
  });

  it('is one sent for an older version, even if it would be legal now', async () => {
    const duel = await startDuel(server);
    const { version, prompt } = await duel.playUntil((match) =>
      match.prompt.options.upload.some(({ memoryAfter }) => memoryAfter >= 0),
    );
    const { you } = await duel.play(upload(prompt.options.upload.find(({ memoryAfter }) => memoryAfter >= 0).ref));

    const { body } = await duel
      .send(duel.host(you), version, pass)
      .expect(409)
      .expect('content-type', /problem\+json/);

    expect(body.code).toBe('STALE_VERSION');
  });

  it("is the same for a card in the opponent's Hand as for one that does not exist", async () => {
    const duel = await startDuel(server);
    const [held] = (await duel.seenBy(duel.second)).sides[1].hand;
    const refusalOf = async (ref) => (await duel.send(duel.first, 0, upload(ref)).expect(422)).body;

    expect(await refusalOf(held.ref)).toEqual(await refusalOf('z99'));
  });

  it.each([
    ['no action', { version: 0, action: {} }],
    ['two actions', { version: 0, action: { ...pass, ...upload('a01') } }],
    ['a false pass', { version: 0, action: { pass: false } }],
    ['an ending', { version: 0, action: { end: 'ABORTED' } }],
    ['a NUL', { version: 0, action: pass, orders: { plan: [{ at: 'UPLOAD', action: upload('a\0') }] } }],
    ['half a character', { version: 0, action: pass, orders: { plan: [{ at: 'UPLOAD', action: upload('\ud800') }] } }],
    ['a huge version', { version: 2 ** 31, action: pass }],
    ['a negative version', { version: -1, action: pass }],
  ])('is BAD_USER_INPUT for %s', async (_what, body) => {
    const host = await server.signUp();

    const rest = await host.post(`/matches/${randomUUID()}/actions`, body).expect(400);
    const graph = await host.refusal(PLAY, { input: { matchId: randomUUID(), ...body } });

    expect([rest.body.code, graph.code]).toEqual(['BAD_USER_INPUT', 'BAD_USER_INPUT']);
  });

  it('names a field that is missing', async () => {
    const { body } = await (await server.signUp()).post(`/matches/${randomUUID()}/actions`, { action: pass });

    expect(body.detail).toBe('version: This is required.');
  });

  it.each([
    '/matches/1',
    '/matches/%00',
    '/me/matches?first=99999999999',
    '/me/matches?after=x',
    '/me/inbox?after=WzFlOTksMV0',
  ])('has its twin in a 400 for reading %s', async (path) => {
    await (await server.signUp()).get(path).expect(400);
  });
});

describe('a repeated request', () => {
  it('appends once for a double click, and succeeds each time', async () => {
    const duel = await startDuel(server);

    const answers = await Promise.all([1, 2, 3].map(() => duel.send(duel.first, 0, pass).expect(200)));

    expect(new Set(answers.map(({ body }) => body.version)).size).toBe(1);
    expect((await logOf(duel)).filter(({ origin }) => origin === 'REQUEST')).toHaveLength(1);
  });

  it("returns the current match however much has happened since, but not for the opponent's action", async () => {
    const duel = await startDuel(server);
    await duel.play(pass);
    await duel.playUntil(({ turn }) => turn === 4);

    await duel.send(duel.first, 0, pass).expect(200, await duel.seenBy(duel.first));
    await duel.send(duel.second, 0, pass).expect(409);
  });

  it('to concede succeeds for the Host who conceded, and is too late for the other', async () => {
    const duel = await startDuel(server);
    const CONCEDE = `mutation ($id: ID!) { concede(matchId: $id) { version prompt { kind } result { winner reason } } }`;
    const conceded = { concede: { version: 1, prompt: null, result: { winner: 'FIRST', reason: 'CONCEDED' } } };

    expect(await duel.second.graphql(CONCEDE, { id: duel.id })).toEqual(conceded);
    expect(await duel.second.graphql(CONCEDE, { id: duel.id })).toEqual(conceded);
    expect((await duel.first.refusal(CONCEDE, { id: duel.id })).code).toBe('MATCH_OVER');
  });
});

describe('a match whose log is damaged', () => {
  it('fails by itself, though its action shares a statement with others', async () => {
    const hosts = [await server.signUp(), await server.signUp()];
    const duels: Duel[] = [];
    while (duels.length < 6) duels.push(await startDuel(server, { hosts }));
    const stray = { matchId: duels[3]!.id, sequence: 1, origin: 'ADMIN', at: new Date(), action: pass } as const;
    await server.inside(Database).prisma.action.create({ data: stray });

    const answers = await Promise.all(duels.map((duel) => duel.send(duel.first, 0, pass)));

    expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 500, 200, 200]);
  });
});

describe('secrets', () => {
  it("keep the opponent's Hand, draws and the seed out of the first state, the lists and the log", async () => {
    const duel = await startDuel(server);
    const { seed } = await server.inside(Database).prisma.setUp.findUniqueOrThrow({ where: { matchId: duel.id } });
    const paths = [
      `/matches/${duel.id}`,
      `/matches/${duel.id}/events`,
      `/matches/${duel.id}/versions/0`,
      '/me/matches',
      '/me/challenges',
    ];

    const received = (await Promise.all(paths.map((path) => duel.second.get(path).expect(200))))
      .map(({ text }) => text)
      .join();

    expect(received).toMatch(/"b\d\d"/);
    expect(received).not.toMatch(/"a\d\d"/);
    expect(received + server.logged.join()).not.toContain(seed);
    expect(received).toContain(`${duel.first.username} draws 5 cards.`);
  });

  it('hide a private match from outsiders as if it did not exist', async () => {
    const duel = await startDuel(server);
    const outsider = await server.signUp();
    const answersFor = async (id) => [
      await outsider.graphql(MATCH, { id }),
      (await outsider.get(`/matches/${id}`).expect(404)).body,
      (await outsider.post(`/matches/${id}/actions`, { version: 5, action: pass }).expect(404)).body,
      (await outsider.post(`/matches/${id}/concede`).expect(404)).body,
      (await outsider.post(`/matches/${id}/forecast`, { steps: [] }).expect(404)).body,
    ];

    expect(await answersFor(duel.id)).toEqual(await answersFor(randomUUID()));
  });

  it('let anyone list and watch a public match, with no Hand, options or orders', async () => {
    const duel = await startDuel(server, { public: true });
    await startDuel(server, { hosts: [duel.first, duel.second] });

    const { body: listed } = await server.anonymous
      .get(`/matches?host=${duel.first.username}&status=ACTIVE`)
      .expect(200);
    const watched = await duel.seenBy(server.anonymous);

    expect(listed.nodes.map(({ id }) => id)).toEqual([duel.id]);
    expect(watched).toMatchObject({
      you: null,
      orders: null,
      prompt: { options: null },
      sides: [{ hand: null }, { hand: null }],
    });
    expect(JSON.stringify([watched, await eventsFor(duel, server.anonymous)])).not.toMatch(/"[ab]\d\d"/);
  });
});

describe('history', () => {
  it('pages through each event once, and from after a version', async () => {
    const duel = await startDuel(server);
    await duel.playUntil(({ turn }) => turn === 4);
    const { nodes: all } = await eventsFor(duel, duel.first);

    const paged = [];
    for (
      let page = await eventsFor(duel, duel.first, '?first=5');
      ;
      page = await eventsFor(duel, duel.first, `?first=5&after=${page.pageInfo.endCursor}`)
    ) {
      paged.push(...page.nodes);
      if (!page.pageInfo.hasNextPage) break;
    }

    expect(paged).toEqual(all);
    expect((await eventsFor(duel, duel.first, '?sinceVersion=2')).nodes).toEqual(
      all.filter(({ version }) => version > 2),
    );
  });

  it('shows the table as it stood at an earlier version, and when the caller last acted', async () => {
    const duel = await startDuel(server);
    const then = await duel.playUntil(({ turn }) => turn === 3);
    const host = duel.host(then.you);
    await duel.play(eagerAction(then));
    const { match } = await host.graphql(`query ($id: ID!) { match(id: $id) { lastActedAt } }`, { id: duel.id });
    await duel.playOut();

    const { body } = await host.get(`/matches/${duel.id}/versions/${then.version}`).expect(200);

    expect(then).toMatchObject(body);
    expect(match.lastActedAt).toBe(then.version + 1);
    await host.get(`/matches/${duel.id}/versions/9999`).expect(400);
  });

  it('is left as it was, running or finished, when a card is renamed and changed', async () => {
    const [running, over] = [await startDuel(server), await startDuel(server)];
    await running.playUntil(({ turn }) => turn === 6);
    await over.playOut();
    const look = () => Promise.all([running, over].flatMap((duel) => [duel.asked(), eventsFor(duel, duel.first)]));
    const before = await look();

    const admin = await server.admin();
    for (const code of ['honeypot', 'scanner', 'watchdog', 'packet-filter']) {
      const input = { code, name: `New ${code}`, kind: 'ANTI_VIRUS', memory: 4, text: 'When uploaded: draw 1.' };
      await admin.graphql(`mutation ($input: CardInput!) { draftCard(input: $input) { id } }`, { input });
    }
    await admin.graphql(`mutation { publishCatalogue { number } }`);
    await server.stop();
    await server.start();

    expect(await look()).toEqual(before);
  });
});

describe("a Host's matches", () => {
  it('are each listed once though they began in the same instant, and can be filtered', async () => {
    const hosts = [await server.signUp(), await server.signUp()];
    const duels = [];
    for (let made = 0; made < 5; made++) duels.push(await startDuel(server, { hosts }));
    await hosts[0].post(`/matches/${duels[0].id}/concede`).expect(200);
    const list = async (query) => (await hosts[0].get(`/me/matches?${query}`).expect(200)).body;
    const idsOf = (matches) => matches.map(({ id }) => id);

    const opening = await list('first=3');
    const rest = await list(`first=3&after=${opening.pageInfo.endCursor}`);

    expect(idsOf([...opening.nodes, ...rest.nodes])).toEqual(idsOf(duels).reverse());
    expect(idsOf((await list('status=FINISHED')).nodes)).toEqual([duels[0].id]);
    const mine = duels.slice(1).filter(({ first }) => first === hosts[0]);
    expect(idsOf((await list('yourMove=true')).nodes)).toEqual(idsOf(mine).reverse());
    expect((await list('yourMove=false')).nodes).toHaveLength(5 - mine.length);
  });
});

describeOnServer('with two servers', () => {
  let twin;
  beforeAll(async () => (twin = await server.twin()));
  afterAll(() => twin.stop());

  it('exactly one of two different actions sent at once wins', async () => {
    const duel = await startDuel(server);
    for (let match = await duel.asked(); match.awaiting; match = await duel.asked()) {
      const [action, host, { version }] = [eagerAction(match), duel.host(match.you), match];
      const rival = 'pass' in action || !match.prompt.options.pass ? null : pass;
      const elsewhere =
        rival && twin.withToken(host.token).post(`/matches/${duel.id}/actions`, { version, action: rival });

      const [here, there] = await Promise.all([duel.send(host, version, action), elsewhere]);

      expect([here.status, there?.status ?? 409].sort()).toEqual([200, 409]);
      expect((await logOf(duel))[version].action).toEqual(here.status === 200 ? action : rival);
    }
  });

  it('an opponent who keeps changing orders cannot hold a move up', async () => {
    const duel = await startDuel(server);
    const second = twin.withToken(duel.second.token);
    const fidget = () => second.patch(`/matches/${duel.id}/orders`, { version: 0, orders: { stops: [] } });

    const answers = await Promise.all([...Array.from({ length: 20 }, fidget), duel.send(duel.first, 0, pass)]);

    expect(answers.at(-1).status).toBe(200);
  });
});
