import { simulate } from '../../src/workshop/playtests/simulation.js';
import { coreCard, STARTER_DECKS } from '../support/core-set.js';
import { input } from '../support/table.js';
import { hereAndNow } from '../support/workers.js';

const deckOf = (copies: Record<string, number>) =>
  Object.entries(copies).map(([name, count]) => ({ card: coreCard(name), count }));

it('ranks a strong card in a weak deck first, and a useless one in a strong deck low', async () => {
  const strong = input('Meltdown', 1, 'Deal 5 Critical Damage.');
  const useless = input('Shrug', 1, "Look at every File in your opponent's Hand.");
  const decks = [
    {
      name: 'Weak',
      deck: [...deckOf({ 'Packet Filter': 9, 'Swap File': 6, Worm: 3, 'Ctrl-C': 9 }), { card: strong, count: 3 }],
    },
    {
      name: 'Strong',
      deck: [
        ...deckOf({
          Scanner: 3,
          Tripwire: 3,
          'Backup Daemon': 3,
          'Load Balancer': 3,
          'Persistent Threat': 3,
          Botnet: 3,
          'Logic Bomb': 3,
          Ping: 3,
          'Fork Bomb': 3,
        }),
        { card: useless, count: 3 },
      ],
    },
    { name: 'Swarm', deck: STARTER_DECKS.Swarm },
  ];
  const { report } = await simulate({ decks, systemPoints: 10, matches: 120, seed: 'planted' }, hereAndNow);
  const ranking = report.cards.toSorted((a, b) => b.worth!.points - a.worth!.points);
  const shrug = ranking.find(({ code }) => code === 'shrug')!;

  expect(report.decks[0].winRate.rate).toBeLessThan(0.5);
  expect(report.decks[1].winRate.rate).toBeGreaterThan(0.55);
  expect(ranking[0].code).toBe('meltdown');
  expect(ranking[0].worth!.low).toBeGreaterThan(10);
  expect(shrug.winRateWhenDrawn.rate).toBeGreaterThan(ranking[0].winRateWhenDrawn.rate!);
  expect(shrug.worth!.low).toBeLessThan(0);
  expect(ranking.indexOf(shrug)).toBeGreaterThan(ranking.length / 2);
}, 120_000);
