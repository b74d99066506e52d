import { describe, expect, it } from '@jest/globals';
import { runSimulation, type Simulation } from '../../src/bots/playtests/simulation.js';
import { winRateOf } from '../../src/bots/playtests/win-rate.js';
import type { Card } from '../../src/engine/index.js';
import { STARTER_DECKS } from '../support/core-set.js';
import { antiVirus, BLANK } from '../support/table.js';

const starters = Object.entries(STARTER_DECKS).map(([name, deck]) => ({ name, deck }));
const simulation = (terms: Partial<Simulation>): Simulation => ({
  decks: starters,
  systemPoints: 10,
  matches: 14,
  seed: 'one',
  ...terms,
});
const only = (card: Card) => ({ name: card.name, deck: [{ card, count: 10 }] });
const NUKE = antiVirus('Nuke', 1, 'When uploaded: deal 9 Critical Damage.');

describe('A playtest simulation', () => {
  const report = runSimulation(simulation({}));

  it('gives the same report, as plain JSON, for the same seed, and another for another', () => {
    expect(JSON.parse(JSON.stringify(runSimulation(simulation({}))))).toEqual(report);
    expect(runSimulation(simulation({ seed: 'two' }))).not.toEqual(report);
  });

  it('shares the matches out among all pairings', () => {
    expect(report.pairings.map(({ deck, opponent, winRate }) => [deck, opponent, winRate.matches])).toEqual([
      ['Black Hat', 'Blue Team', 3],
      ['Black Hat', 'Ghost', 3],
      ['Black Hat', 'Swarm', 2],
      ['Blue Team', 'Ghost', 2],
      ['Blue Team', 'Swarm', 2],
      ['Ghost', 'Swarm', 2],
    ]);
    expect(report.decks.reduce((total, { winRate }) => total + winRate.wins, 0)).toBe(14);
  });

  it('credits wins to the right deck and cards, and measures the lengths of matches', () => {
    const { decks, pairings, cards, firstSeat, turns } = runSimulation(
      simulation({ decks: [only(BLANK), only(NUKE)], matches: 21 }),
    );
    // The Nukes win in their own first turn.
    const [short, long] = [firstSeat.wins, 21 - firstSeat.wins];

    expect(decks.map(({ winRate }) => winRate.rate)).toEqual([0, 1]);
    expect(pairings).toMatchObject([{ deck: 'Blank', opponent: 'Nuke', winRate: { matches: 21, wins: 0 } }]);
    expect(cards).toMatchObject([
      { code: 'blank', winRateWhenDrawn: { matches: 21, wins: 0 } },
      { code: 'nuke', winRateWhenDrawn: { matches: 21, wins: 21 } },
    ]);
    expect(turns.histogram).toEqual([
      { turns: 1, matches: short },
      { turns: 2, matches: long },
    ]);
    expect(turns.mean).toBeCloseTo((short + 2 * long) / 21, 3);
    expect(turns.median).toBe(short > long ? 1 : 2);
  });

  it('counts a card only in the matches in which it was drawn', () => {
    const deck = [
      { card: BLANK, count: 29 },
      { card: NUKE, count: 1 },
    ];
    const decks = [{ name: 'One shot', deck }, only({ ...NUKE, code: 'rival' })];
    const { cards } = runSimulation(simulation({ decks, matches: 100 }));
    const drawn = cards.find(({ code }) => code === 'nuke')?.winRateWhenDrawn.matches;

    // Five or six cards of thirty are drawn before the rival wins.
    expect(drawn).toBeGreaterThan(5);
    expect(drawn).toBeLessThan(35);
  });

  it('plays a single deck against itself', () => {
    const mirror = runSimulation(simulation({ decks: [only(NUKE)], matches: 10 }));

    expect(mirror).toMatchObject({
      pairings: [{ deck: 'Nuke', opponent: 'Nuke' }],
      decks: [{ winRate: { matches: 10 } }],
      firstSeat: { rate: 1 },
      cards: [{ winRateWhenDrawn: { matches: 20, wins: 10 } }],
    });
  });

  it('reports progress after each match, and plays no more than it is asked for', () => {
    const progress: number[] = [];
    runSimulation(simulation({ matches: 4 }), (played) => progress.push(played));

    expect(progress).toEqual([1, 2, 3, 4]);
  });

  it.each([
    [{ matches: 0 }, 'A playtest takes 1 to 10000 matches, not 0.'],
    [{ matches: 10_001 }, 'A playtest takes 1 to 10000 matches, not 10001.'],
    [{ decks: [] }, 'A playtest takes 1 to 8 decks, not 0.'],
    [{ decks: [...starters, ...starters, ...starters] }, 'A playtest takes 1 to 8 decks, not 12.'],
  ])('refuses terms out of range (%#)', (terms, message) => {
    expect(() => runSimulation(simulation(terms))).toThrow(message);
  });
});

describe('A win rate', () => {
  it.each([
    [81, 263, 0.2553, 0.3662],
    [15, 148, 0.0624, 0.1605],
    [0, 20, 0, 0.1611],
    [20, 20, 0.8389, 1],
  ])('of %i in %i has the Wilson interval %f to %f', (wins, matches, low, high) => {
    expect(winRateOf(Array.from({ length: matches }, (_, match) => match < wins))).toMatchObject({ low, high });
  });

  it('is unknown without matches', () => {
    expect(winRateOf([])).toEqual({ matches: 0, wins: 0, rate: null, low: 0, high: 1 });
  });
});
