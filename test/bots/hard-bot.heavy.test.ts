import { jest } from '@jest/globals';
import { BotHost } from '../../src/bots/bot-host.js';
import { DAY } from '../../src/platform/time/durations.js';
import { Duel, eagerAction, starterDeckId } from '../support/play.js';
import { verifyMatch } from '../support/records.js';
import { useServer } from '../support/server.js';
import { until } from '../support/until.js';

const server = useServer();

afterEach(() => jest.restoreAllMocks());

async function challenge(terms: object) {
  const host = await server.signUp();
  const { body } = await host
    .post('/challenges', { deckId: await starterDeckId(host), opponent: 'bot', ...terms })
    .expect(201);
  const duel = new Duel(body.matchId, host, host);
  const seen = () => duel.seenBy(host);
  const ownMove = () =>
    until(async () => [await seen()].find(({ awaiting, you }) => awaiting === you || awaiting === null), 60_000);
  const move = async (match) => (await duel.send(host, match.version, eagerAction(match)).expect(200)).body;
  async function untilBotIsAsked() {
    let match = await seen();
    while (match.awaiting === match.you) match = await move(match);
    return match;
  }
  return { host, duel, seen, ownMove, move, untilBotIsAsked };
}

it.each([undefined, 'EASY', 'NORMAL'])('at the level %s the bot answers within the commit', async (botLevel) => {
  const { untilBotIsAsked } = await challenge({ botLevel });
  const { result, terms } = await untilBotIsAsked();
  expect([result.reason, terms.botLevel]).toEqual(['SYSTEM_DOWN', botLevel]);
});

it('the hard bot plays a whole match, whose record verifies, and keeps its level in a rematch', async () => {
  const { host, duel, ownMove, move } = await challenge({ botLevel: 'HARD' });
  let match = await ownMove();
  for (; !match.result; match = await ownMove()) await move(match);

  expect(match.result.reason).toBe('SYSTEM_DOWN');
  expect(await verifyMatch(host, duel.id)).toContain(`a win for ${match.result.winner}`);
  const { rematch } = await host.graphql(
    'mutation ($id: ID!) { rematch(input: { matchId: $id }) { matchId terms { botLevel } } }',
    { id: duel.id },
  );
  expect(rematch.terms.botLevel).toBe('HARD');
  await host.post(`/matches/${rematch.matchId}/concede`).expect(200);
}, 180_000);

it('a match waits for a hard bot that is down, with no clock running, and goes on after a restart', async () => {
  const think = jest.spyOn(BotHost.prototype, 'think').mockResolvedValue(null);
  const { host, duel, seen, ownMove, untilBotIsAsked } = await challenge({ botLevel: 'HARD' });
  const waiting = await untilBotIsAsked();
  expect(waiting).toMatchObject({ result: null, deadline: null });
  await server.pass(20 * DAY);
  expect(await seen()).toMatchObject({ version: waiting.version, result: null });

  await server.stop();
  think.mockRestore();
  await server.start();
  const resumed = await ownMove();
  expect(resumed.version).toBeGreaterThan(waiting.version);
  expect(Date.parse(resumed.deadline)).toBeGreaterThan(server.time.at);
  await host.post(`/matches/${duel.id}/concede`).expect(200);
});

it('only a challenge to the bot has a level', async () => {
  const host = await server.signUp();
  const { body } = await host.post('/challenges', { deckId: await starterDeckId(host), botLevel: 'HARD' }).expect(400);
  expect(body.detail).toBe('Only a challenge to the bot has a level.');
});
