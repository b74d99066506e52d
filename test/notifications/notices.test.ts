import { jest } from '@jest/globals';
import { MatchesService } from '../../src/matches/matches.service.js';
import { Database } from '../../src/platform/database/database.js';
import { ApiError } from '../../src/platform/errors.js';
import { DAY, HOUR, SECOND } from '../../src/platform/time/durations.js';
import type { Player } from '../support/client.js';
import { MailServer, tokenIn } from '../support/mail-server.js';
import { startDuel, starterDeckId, type Duel } from '../support/play.js';
import { useServer } from '../support/server.js';
import { until } from '../support/until.js';
import { jobsFrom, waitForJobs } from './queues.js';
import { useReceivers, type Receiver } from './receiver.js';

const env = { WEBHOOK_ALLOW_PRIVATE: 'true', PUBLIC_URL: 'https://system.test' };
const smtp = new MailServer();
beforeAll(async () => void Object.assign(env, await smtp.open()));
const openReceiver = useReceivers();
const server = useServer(env);
afterAll(() => smtp.close());

interface Listener {
  host: Player;
  receiver: Receiver;
}

async function listener(host?: Player, format = 'STANDARD'): Promise<Listener> {
  host ??= await server.signUp();
  const receiver = await openReceiver();
  await host.post('/webhooks', { url: receiver.url, format }).expect(201);
  return { host, receiver };
}

async function watchedMatch() {
  const pair = [await listener(), await listener()];
  const hosts = pair.map(({ host }) => host);
  const deckIds = [await starterDeckId(hosts[0], 'Swarm'), await starterDeckId(hosts[1], 'Blue Team')];
  const duel = await startDuel(server, { hosts, deckIds });
  const [first, second] = duel.first === hosts[0] ? pair : pair.toReversed();
  return { id: duel.id, duel, challenged: pair[1], first, second };
}

/** Hands over by passing alone, so that no card leaves a Hand. */
async function passOver(duel: Duel) {
  for (;;) {
    const match = await duel.play({ pass: true });
    if (match.awaiting !== match.you) return match;
  }
}

async function heard({ receiver }: Listener, kind: string) {
  await server.pass(0);
  await waitForJobs(server);
  const notices = receiver.calls.map(({ json }) => json.data).filter((data) => data.kind === kind);
  return notices.sort((one, other) => one.match?.version - other.match?.version);
}

it('tells of a challenge, of the start, and of the first move', async () => {
  const { id, challenged, first, second, duel } = await watchedMatch();
  const match = await duel.asked();
  const challenge = await server.inside(Database).prisma.challenge.findUniqueOrThrow({ where: { matchId: id } });

  expect(await heard(challenged, 'CHALLENGE_RECEIVED')).toMatchObject([
    {
      url: `https://system.test/challenges/${challenge.id}`,
      challenge: { terms: { clock: { initialSeconds: 259_200 } } },
    },
  ]);
  expect(await heard(first, 'MATCH_STARTED')).toMatchObject([
    { opponent: { id: second.host.id }, match: { id, you: 'FIRST' } },
  ]);
  expect(await heard(second, 'MATCH_STARTED')).toMatchObject([
    { opponent: { id: first.host.id }, match: { id, you: 'SECOND' } },
  ]);
  expect(await heard(first, 'YOUR_MOVE')).toMatchObject([
    { url: `https://system.test/matches/${id}`, match: { deadline: match.deadline } },
  ]);
  expect(await heard(second, 'YOUR_MOVE')).toEqual([]);
});

it('sends one notice a hand-over, none for an action or a standing order, however recent the last visit', async () => {
  const { id, first, second, duel } = await watchedMatch();
  const handOvers: { you: string; version: number; deadline: string }[] = [];

  // Each Host reads the match as soon as it is handed to them.
  for (let match = await duel.asked(); match.awaiting; match = await duel.handOver()) {
    handOvers.push({ you: match.you, version: match.version, deadline: match.deadline });
    // Some hand-overs are swept singly, and some together.
    if (handOvers.length < 4) await server.pass(HOUR);
  }

  const log = await server
    .inside(Database)
    .prisma.action.findMany({ where: { matchId: id }, orderBy: { sequence: 'asc' } });
  const answeredUnasked = log.filter(({ origin, seat }, at) => origin === 'STOP' && seat !== log[at - 1].seat);
  expect(answeredUnasked).not.toEqual([]);

  const told = [...(await heard(first, 'YOUR_MOVE')), ...(await heard(second, 'YOUR_MOVE'))].map(({ match }) => match);
  expect(told.sort((one, other) => one.version - other.version)).toMatchObject(handOvers);
  expect(await heard(first, 'MATCH_OVER')).toMatchObject([{ match: { result: { reason: 'SYSTEM_DOWN' } } }]);
});

it('recaps what happened since the Host last acted, as they see it', async () => {
  const { id, second, duel } = await watchedMatch();
  await passOver(duel);
  const { version: leftAt } = await passOver(duel);
  const { version: backAt } = await passOver(duel);

  const { events } = (await heard(second, 'YOUR_MOVE')).at(-1);
  const { match } = await second.host.graphql(
    `{ match(id: "${id}") { events(first: 100) { nodes { index version type text } } } }`,
  );
  expect(events).toEqual(match.events.nodes.slice(-events.length));
  expect(events).toEqual(
    expect.arrayContaining(match.events.nodes.filter(({ version }) => version > leftAt && version <= backAt)),
  );
  expect(events[0].version).toBeGreaterThan(1);
});

it("never holds the seed or a card from the opponent's Hand, and shows a chat channel no card at all", async () => {
  const { id, first, second, duel } = await watchedMatch();
  const chat = await listener(second.host, 'DISCORD');
  for (let times = 0; times < 4; times++) await passOver(duel);
  const [ours, theirs] = await Promise.all(
    [first, second].map(async (who, side) =>
      (await duel.seenBy(who.host)).sides[side].hand.map(({ card }) => card.name),
    ),
  );
  await first.host.graphql(`mutation { concede(matchId: "${id}") { id } }`);
  await heard(first, 'MATCH_OVER');

  const { seed } = await duel.seenBy(first.host);
  const named = ({ receiver }: Listener, secrets: string[]) =>
    secrets.filter((secret) => receiver.calls.some(({ body }) => body.includes(secret)));
  const only = (hand: string[], other: string[]) => hand.filter((name) => !other.includes(name));
  expect(named(second, theirs)).not.toEqual([]);
  expect(named(second, [seed, ...only(ours, theirs)])).toEqual([]);
  expect(named(first, [seed, ...only(theirs, ours)])).toEqual([]);
  expect(named(chat, ['Your move', seed, ...ours, ...theirs])).toEqual(['Your move']);
});

it('warns once that time is low, and tells both Hosts of the time-out, though nobody opens the match', async () => {
  const { id, first, second, duel } = await watchedMatch();
  await passOver(duel);
  const { deadline } = await passOver(duel);

  await server.pass(Date.parse(deadline) - server.time.at - DAY - SECOND);
  expect(await heard(first, 'TIME_RUNNING_LOW')).toEqual([]);
  await server.pass(HOUR);
  await server.pass(HOUR);
  expect(await heard(first, 'TIME_RUNNING_LOW')).toMatchObject([{ match: { deadline } }]);

  await server.pass(DAY);
  const match = { id, result: { winner: 'SECOND', reason: 'TIMED_OUT' } };
  expect(await heard(first, 'MATCH_OVER')).toMatchObject([
    { match, text: `You lost against ${second.host.username} on time` },
  ]);
  expect(await heard(second, 'MATCH_OVER')).toMatchObject([
    { match, text: `You won against ${first.host.username} on time` },
  ]);
  expect(await heard(second, 'TIME_RUNNING_LOW')).toEqual([]);
});

it('tells of a hand-over once though the server stops straight after it', async () => {
  const { second, duel } = await watchedMatch();
  const { version } = await passOver(duel);
  await server.stop();
  await server.start();
  expect(await heard(second, 'YOUR_MOVE')).toMatchObject([{ match: { version } }]);
});

it('still tells of a move when the match cannot be replayed', async () => {
  const { second, duel } = await watchedMatch();
  const recap = jest.spyOn(server.inside(MatchesService), 'recap').mockRejectedValue(new Error('Damaged'));
  const { deadline } = await passOver(duel);
  const [notice] = await heard(second, 'YOUR_MOVE').finally(() => recap.mockRestore());
  expect(notice.match.deadline).toBe(deadline);
  expect(notice).not.toHaveProperty('events');
});

it('waits for the database rather than tell of a move without its recap', async () => {
  const { second, duel } = await watchedMatch();
  await heard(second, 'MATCH_STARTED');
  const recap = jest
    .spyOn(server.inside(MatchesService), 'recap')
    .mockRejectedValueOnce(new ApiError('UNAVAILABLE', 'Away'));
  await passOver(duel);
  await server.pass(0);
  const moves = () => second.receiver.calls.map(({ json }) => json.data).filter(({ kind }) => kind === 'YOUR_MOVE');
  await until(async () => {
    await server.inside(Database).execute(`UPDATE pgboss.job SET start_after = now() WHERE state = 'retry'`);
    return moves().length > 0;
  }).finally(() => recap.mockRestore());
  expect(moves()[0].events).not.toHaveLength(0);
});

it('mails a move with what happened, the deadline and a link', async () => {
  const address = 'ada@system.test';
  const ada = await listener(await server.signUp('ada', { email: address }));
  await server.anonymous
    .post('/mail/verify', { token: tokenIn(await smtp.collect(address), 'verify-mail') })
    .expect(204);
  await ada.host.put('/me/mail/kinds', { kinds: ['YOUR_MOVE'] }).expect(200);
  const duel = await startDuel(server, { hosts: [ada.host, await server.signUp('grace')] });
  if (duel.second === ada.host) await passOver(duel);

  const [{ events, url }] = await heard(ada, 'YOUR_MOVE');
  const [mail, ...others] = smtp.to(address);
  expect(others).toEqual([]);
  expect(mail.headers.subject).toBe('Your move against grace');
  expect(mail.text.split('\n\n').slice(1, 4)).toEqual([
    events.map(({ text }) => text).join('\n'),
    expect.stringMatching(/^Move by .* March 2030 at \d\d:\d\d UTC\.$/),
    url,
  ]);
});

it('queues no job for Hosts who have no channel', async () => {
  let match;
  const jobs = await jobsFrom(server, async () => {
    match = await (await startDuel(server)).asked();
    await server.pass(0);
  });
  expect(await server.inside(Database).prisma.match.findUnique({ where: { id: match.id } })).toMatchObject({
    sweptVersion: match.version,
  });
  expect(JSON.stringify(jobs)).not.toContain(match.id);
});
