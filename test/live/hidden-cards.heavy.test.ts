import { DAY } from '../../src/platform/time/durations.js';
import { waitForJobs } from '../notifications/queues.js';
import { useReceivers } from '../notifications/receiver.js';
import { MailServer, tokenIn } from '../support/mail-server.js';
import { useServer } from '../support/server.js';
import { antiVirus, deal, input, publish } from '../support/written-cards.js';
import { connect, listen } from './listeners.js';

/* FIRST's Spy looks at, fetches and picks hidden cards, and creates a Program. Everything that each viewer gets is kept. */

const env = { WEBHOOK_ALLOW_PRIVATE: 'true', PUBLIC_URL: 'https://system.test' };
const smtp = new MailServer();
beforeAll(async () => void Object.assign(env, await smtp.open()));
const openReceiver = useReceivers();
const server = useServer(env);
afterAll(() => smtp.close());

const pass = { pass: true };
const FILE = '{ ref card { id code name text tags } }';
const MATCH = `{
  version prompt { text options { choose { files ${FILE} } } }
  sides { hand ${FILE} desktop ${FILE} }
  events { nodes { type text source ${FILE} cards ${FILE} targets ${FILE} } }
}`;

const SPY =
  'When uploaded: look at every File in your Directory, then Buffer a chosen Input in your Directory, ' +
  'then pick a chosen Input in your Hand, then create 1 Virus tagged Bot with Memory 1.';

async function reachableHost(name: string) {
  const address = `${name}@system.test`;
  const host = await server.signUp(name, { email: address });
  await server.anonymous
    .post('/mail/verify', { token: tokenIn(await smtp.collect(address), 'verify-mail') })
    .expect(204);
  const [program, chat] = [await openReceiver(), await openReceiver()];
  const subscribe = async () => {
    await host.post('/webhooks', { url: program.url }).expect(201);
    for (const format of ['DISCORD', 'SLACK']) await host.post('/webhooks', { url: chat.url, format }).expect(201);
  };
  return { host, address, program, chat, subscribe };
}

/** By viewer, and then by route. */
const got = { owner: {}, opponent: {}, spectator: {} } as Record<string, Record<string, unknown[]>>;
const textOf = (viewer: string, route: string) => JSON.stringify(got[viewer][route]);
let publicRefs: string[];
let chats: string[];
let refusals: object[];
let tags: string[][];

beforeAll(async () => {
  await publish(server, [antiVirus('Spy', 3, SPY), input('Secret', 9, 'Draw 9.'), antiVirus('Blank', 3)]);
  const [owner, opponent] = [await reachableHost('owner'), await reachableHost('opponent')];
  const { duel, held } = await deal(server, {
    hosts: [owner.host, opponent.host],
    first: { spy: 5, secret: 5 },
    second: { blank: 10 },
    wanted: (codes) => codes.includes('spy') && codes.filter((code) => code === 'secret').length < 4,
  });
  await server.pass(0);
  await waitForJobs(server);
  for (const { subscribe } of [owner, opponent]) await subscribe();

  const path = `/matches/${duel.id}`;
  const clients = { owner: owner.host, opponent: opponent.host, spectator: server.anonymous };
  const keep = (viewer: string, route: string, answer: unknown) => (got[viewer][route] ??= []).push(answer);
  const streams = await Promise.all(
    Object.entries(clients).map(async ([viewer, { token }]) => ({
      viewer,
      stream: await listen(server, `${path}/updates`, token),
      socket: connect(server, token)(`subscription ($id: ID!) { matchUpdated(matchId: $id) ${MATCH} }`, {
        id: duel.id,
      }),
    })),
  );

  async function play(action: object) {
    const match = await duel.play(action);
    for (const { viewer, stream, socket } of streams) {
      const client = clients[viewer];
      for (const each of [stream, socket]) await each.push(({ version }) => version === match.version);
      keep(viewer, 'table', (await client.get(path).expect(200)).body);
      keep(viewer, 'GraphQL', await client.graphql(`query ($id: ID!) { match(id: $id) ${MATCH} }`, { id: duel.id }));
      if (client.token && match.awaiting) {
        keep(viewer, 'forecast', (await client.post(`${path}/forecast`, { steps: [] }).expect(200)).body);
      }
    }
    return match;
  }

  const [spy] = held('spy');
  publicRefs = [spy, `${spy[0]}11`];
  const asked = await play({ upload: { file: spy } });
  const choice = { choose: { file: asked.prompt.options.choose.files[0].ref } };

  const readTags = () =>
    Promise.all([opponent.host, server.anonymous].map(async (client) => (await client.get(path)).headers.etag));
  const setPlan = (host, action) =>
    host
      .patch(`${path}/orders`, {
        version: asked.version,
        orders: { plan: [{ at: 'CHOOSE', action }], reactions: [{ at: 'FREE_MEMORY', action }] },
      })
      .expect(200);
  tags = [await readTags()];
  await setPlan(owner.host, choice);
  tags.push(await readTags());
  await setPlan(opponent.host, pass);

  const picked = await play(choice);
  expect(picked.sides[0].desktop.map(({ ref }) => ref)).toEqual(publicRefs);
  // The action that was logged must be answered like one that was not.
  refusals = [];
  for (const action of [choice, { choose: { file: 'z99' } }]) {
    const { code, detail } = (await duel.send(opponent.host, asked.version, action).expect(409)).body;
    refusals.push({ code, detail });
  }

  // A time-out is neither Host's own action, so both get a recap of the Spy's last steps.
  await server.pass(4 * DAY);
  await waitForJobs(server);
  const { version } = await duel.seenBy(owner.host);

  for (const { viewer, stream, socket } of streams) {
    const client = clients[viewer];
    for (const each of [stream, socket]) await each.push((push) => push.version === version);
    keep(viewer, 'event stream', stream.pushes);
    keep(viewer, 'subscription', socket.pushes);
    keep(viewer, 'events', (await client.get(`${path}/events`).expect(200)).body);
    for (let past = 0; past <= version; past++) {
      keep(viewer, 'replay', (await client.get(`${path}/versions/${past}`).expect(200)).body);
    }
  }
  for (const [viewer, { host, address, program }] of Object.entries({ owner, opponent })) {
    keep(viewer, 'feed', (await host.get('/me/feed?sinceVersion=0').expect(200)).body);
    keep(
      viewer,
      'export',
      (await host.get('/me/export').expect(200)).body.matches.find(({ id }) => id === duel.id),
    );
    keep(
      viewer,
      'webhook',
      program.calls.map(({ json }) => json),
    );
    keep(
      viewer,
      'mail',
      smtp.to(address).map(({ text }) => text),
    );
  }
  chats = [owner, opponent].map(({ chat }) => chat.calls.map(({ body }) => body).join('\n'));
}, 60_000);

const SPECTATORS_ROUTES = ['table', 'GraphQL', 'event stream', 'subscription', 'events', 'replay'];
const ROUTES = [...SPECTATORS_ROUTES, 'forecast', 'webhook', 'mail'];

/** The refs of FIRST's cards in a text, but for those on the Desktop. */
function hiddenRefsIn(text: string) {
  const refs = text.match(new RegExp(`(?<![\\w-])${publicRefs[0][0]}\\d\\d(?![\\w-])`, 'g')) ?? [];
  return refs.filter((ref) => !publicRefs.includes(ref));
}

describe('cards that a Host looks at, fetches and picks in secret', () => {
  it.each(ROUTES)('are shown to that Host by the %s', (route) => {
    expect(textOf('owner', route)).toContain('Secret');
  });

  it("are named in that Host's own export", () => {
    expect(hiddenRefsIn(textOf('owner', 'export'))).not.toEqual([]);
  });

  it.each([
    ...[...ROUTES, 'feed', 'export'].map((route) => ['opponent', route]),
    ...SPECTATORS_ROUTES.map((route) => ['spectator', route]),
  ])('are kept from the %s by the %s', (viewer, route) => {
    const text = textOf(viewer, route);
    expect(text).toMatch(/owner|Spy/);
    expect(text).not.toMatch(/Secret|"secret"/);
    expect(hiddenRefsIn(text)).toEqual([]);
  });

  it('are kept from chat channels, which others may read', () => {
    for (const chat of chats) {
      expect(chat).toContain('Spy makes a secret pick for owner');
      expect(chat).not.toContain('Secret');
    }
  });

  it("cannot be told from the others' ETags or refusals", () => {
    expect(tags[0]).toEqual([expect.any(String), expect.any(String)]);
    expect(tags[1]).toEqual(tags[0]);
    expect(refusals[1]).toEqual(refusals[0]);
  });
});

describe('a created Program', () => {
  it.each([...ROUTES.map((route) => ['opponent', route]), ...SPECTATORS_ROUTES.map((route) => ['spectator', route])])(
    'is named to the %s by the %s',
    (viewer, route) => {
      expect(textOf(viewer, route)).toContain('Bot Virus');
    },
  );

  it('has one card, with one id, by every route', () => {
    const cards = SPECTATORS_ROUTES.flatMap((route) => {
      const found: object[] = [];
      JSON.parse(textOf('spectator', route), (key, value) => {
        if (key === 'card' && value.name === 'Bot Virus') found.push(value);
        return value;
      });
      return found;
    });
    const [{ id }] = cards as { id: string }[];
    expect(id).toMatch(/^[\da-f-]{36}$/);
    for (const card of cards) expect(card).toMatchObject({ id, code: 'created:virus:1:bot', text: '', tags: ['Bot'] });
  });
});
