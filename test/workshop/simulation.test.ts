import { describe, expect, it } from '@jest/globals';
import type { Card } from '../../src/engine/index.js';
import type { Plan } from '../../src/workshop/playtests/plan.js';
import { simulate } from '../../src/workshop/playtests/simulation.js';
import { pairedPoints, winRateOf } from '../../src/workshop/win-rate.js';
import { STARTER_DECKS } from '../support/core-set.js';
import { antiVirus, BLANK } from '../support/table.js';
import { hereAndNow } from '../support/workers.js';

const starters = Object.entries(STARTER_DECKS).map(([name, deck]) => ({ name, deck }));
async function reportOn(terms: Partial<Plan>, onProgress?: (played: number) => void) {
  const plan = { decks: starters, systemPoints: 10, matches: 14, seed: 'one', weighs: false, ...terms };
  return (await simulate(plan, hereAndNow, onProgress)).report;
}
const only = (card: Card) => ({ name: card.name, deck: [{ card, count: 10 }] });
const NUKE = antiVirus('Nuke', 1, 'When uploaded: deal 9 Critical Damage.');

describe('A playtest simulation', () => {
  let report;
  beforeAll(async () => (report = await reportOn({})));

  it('gives the same report, as plain JSON, for the same seed, and another for another', async () => {
    expect(JSON.parse(JSON.stringify(await reportOn({})))).toEqual(report);
    expect(await reportOn({ seed: 'two' })).not.toEqual(report);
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

  it('credits wins to the right deck and cards, and measures the lengths of matches', async () => {
    const { decks, pairings, cards, firstSeat, turns } = await reportOn({
      decks: [only(BLANK), only(NUKE)],
      matches: 21,
    });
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

  it('counts a card only in the matches in which it was drawn', async () => {
    const deck = [
      { card: BLANK, count: 29 },
      { card: NUKE, count: 1 },
    ];
    const decks = [{ name: 'One shot', deck }, only({ ...NUKE, code: 'rival' })];
    const { cards } = await reportOn({ decks, matches: 100 });
    const drawn = cards.find(({ code }) => code === 'nuke')?.winRateWhenDrawn.matches;

    // Five or six cards of thirty are drawn before the rival wins.
    expect(drawn).toBeGreaterThan(5);
    expect(drawn).toBeLessThan(35);
  });

  it('plays a single deck against itself', async () => {
    const mirror = await reportOn({ decks: [only(NUKE)], matches: 10 });

    expect(mirror).toMatchObject({
      pairings: [{ deck: 'Nuke', opponent: 'Nuke' }],
      decks: [{ winRate: { matches: 10 } }],
      firstSeat: { rate: 1 },
      cards: [{ winRateWhenDrawn: { matches: 20, wins: 10 } }],
    });
  });

  it('reports progress, and plays no more than it is asked for', async () => {
    const progress: number[] = [];
    await reportOn({ matches: 10 }, (played) => progress.push(played));

    expect(progress).toEqual([4, 8, 10]);
  });

  it('gives a card the matches that its deck loses without it, and a card that never counts nothing', async () => {
    const slow = antiVirus('Slow Nuke', 1, 'In your End Phase: deal 1 Critical Damage.');
    const deck = [
      { card: BLANK, count: 1 },
      { card: NUKE, count: 9 },
    ];
    const { cards } = await reportOn({ decks: [{ name: 'Nukes', deck }, only(slow)], matches: 20, weighs: true });

    expect(cards).toMatchObject([
      { code: 'blank', worth: { points: 0 }, timesPlayed: 0, playedWhenDrawn: 0 },
      { code: 'nuke', worth: { points: 100, high: 100 }, timesPlayed: 40, playedWhenDrawn: 1 },
      { code: 'slow-nuke', worth: { points: 0 } },
    ]);
  });

  it('lets each deck have its own pilot', async () => {
    const decks = ['Careful', 'Careless'].map((name) => ({ name, deck: STARTER_DECKS.Swarm }));
    const wins = async (pilots) => (await reportOn({ decks, pilots, matches: 40 })).decks[0].winRate.wins;

    expect(await wins(['NORMAL', 'EASY'])).toBeGreaterThan(24);
    expect(await wins(['EASY', 'NORMAL'])).toBeLessThan(16);
  });
});

it('takes a few pairs of matches to prove nothing, and many to prove much', () => {
  expect(pairedPoints([1, 1])).toMatchObject({ points: 100, low: expect.closeTo(30.7, 1) });
  expect(pairedPoints([0, 0, 0]).low).toBeLessThan(-30);
  expect(pairedPoints([...Array(30).fill(1), ...Array(10).fill(-1), ...Array(160).fill(0)])).toEqual({
    points: 10,
    low: 3.94,
    high: 16.06,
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
