import { DAY } from '../../src/platform/time/durations.js';
import { afterIdling, afterMatch, afterPlaying, NEWCOMER } from '../../src/ratings/glicko.js';

const player = { rating: 1500, deviation: 200, volatility: 0.06 };

it("gives the result of Glickman's worked example", () => {
  const { rating, deviation, volatility } = afterPlaying(player, [
    { opponent: { rating: 1400, deviation: 30 }, score: 1 },
    { opponent: { rating: 1550, deviation: 100 }, score: 0 },
    { opponent: { rating: 1700, deviation: 300 }, score: 0 },
  ]);
  expect(rating).toBeCloseTo(1464.05, 2);
  expect(deviation).toBeCloseTo(151.52, 2);
  expect(volatility).toBeCloseTo(0.059996, 6);
});

it("grows a deviation by one period's volatility each idle week, up to a newcomer's", () => {
  expect(afterIdling(player, 7 * DAY)).toEqual({ ...player, deviation: expect.closeTo(200.271, 3) });
  expect(afterIdling(player, 100 * 365 * DAY).deviation).toBe(NEWCOMER.deviation);
  expect(afterIdling(player, -DAY)).toEqual(player);
});

it("settles at ten matches a week about where Glickman's weekly periods do", () => {
  const week = Array.from({ length: 10 }, (_, match) => ({
    opponent: { rating: 1500, deviation: 50 },
    score: match % 2,
  }));
  let [byPeriod, byMatch] = [NEWCOMER, NEWCOMER];
  for (let weeks = 0; weeks < 100; weeks++) {
    byPeriod = afterPlaying(byPeriod, week);
    for (const encounter of week) byMatch = afterMatch(afterIdling(byMatch, 0.7 * DAY), encounter);
  }
  expect([byPeriod, byMatch].map(({ deviation }) => Math.round(deviation))).toEqual([33, 34]);
});
