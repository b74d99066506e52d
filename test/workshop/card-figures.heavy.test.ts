import { MINUTE } from '../../src/platform/time/durations.js';
import { MatchCounter } from '../../src/workshop/card-figures/match-counter.js';
import { signUpMany } from '../support/fixtures.js';
import { startDuel } from '../support/play.js';
import { useServer } from '../support/server.js';
import { antiVirus, FORMAT, input, publish, saveWrittenDeck } from '../support/written-cards.js';

const server = useServer();

const DRIP = antiVirus('Drip', 1, 'In your End Phase: deal 1 Critical Damage.');

async function figures() {
  await server.pass(2 * MINUTE);
  await server.inside(MatchCounter).run();
  const { body } = await (await server.admin()).get('/admin/card-figures').expect(200);
  return Object.fromEntries(body.nodes.map(({ card, ...rest }) => [card.code, rest]));
}

it('counts matches only in batches among several Hosts, hides a rare card, and starts again when a card changes', async () => {
  await publish(server, [DRIP, input('Dud', 9, 'Draw 1.'), input('Rarity', 9, 'Draw 2.')]);
  const [a, b, c, d] = await signUpMany(server, 4);
  async function play(hosts, count: number, copies: Record<string, number> = { drip: 8, dud: 2 }) {
    const deckIds = [await saveWrittenDeck(hosts[0], copies), await saveWrittenDeck(hosts[1], copies)];
    for (let played = 0; played < count; played++)
      await (await startDuel(server, { hosts, deckIds, format: FORMAT })).playOut();
  }

  await play([a, b], 20);
  expect(await figures()).toEqual({});

  await play([c, d], 1, { drip: 8, rarity: 2 });
  const counted = await figures();
  expect(Object.keys(counted)).toEqual(['drip', 'dud']);
  expect(counted.drip).toMatchObject({ sides: 42, playedWhenDrawn: 1, winRateWhenDrawn: { matches: 42, wins: 21 } });
  expect(counted.dud).toMatchObject({ sides: 40, timesPlayed: 0, worth: { points: expect.any(Number) } });

  await play([a, c], 1);
  expect(await figures()).toEqual(counted);

  await publish(server, [
    { ...DRIP, memory: 2 },
    { ...input('Dud', 9, 'Draw 1.'), flavour: 'The same rules.' },
  ]);
  expect(await figures()).toEqual({ dud: counted.dud });
}, 120_000);
